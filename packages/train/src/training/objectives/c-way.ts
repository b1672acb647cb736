import { auxiliaryLoss, crossEntropyLoss } from '@oodseg/losses';
import type { Objective } from './objective.js';

const AUXILIARY_STRIDES = [32, 16, 8];

/** Plain segmentation (Bevandić et al. 2019): 0.6·cross-entropy + 0.4·auxiliary loss. */
export const cWay: Objective = {
  needsNegatives: false,
  terms: {
    crossEntropy: {
      weight: 0.6,
      compute: ({ classLogits }, labels) => crossEntropyLoss(classLogits, labels),
    },
    auxiliary: {
      weight: 0.4,
      compute: ({ auxiliaryLogits }, labels) =>
        auxiliaryLoss(auxiliaryLogits, labels, { strides: AUXILIARY_STRIDES }),
    },
  },
};
