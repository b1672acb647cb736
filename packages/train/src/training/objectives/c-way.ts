import { auxiliaryLoss, crossEntropyLoss } from '@oodseg/losses';
import type { LossTerm, ObjectiveDefinition } from './objective.js';

/** Of the auxiliary heads, in their order. */
export const AUXILIARY_STRIDES = [32, 16, 8];

/** The segmentation loss that every recipe starts from: 0.6·cross-entropy + 0.4·auxiliary loss. */
export const BASE_TERMS = {
  crossEntropy: {
    weight: 0.6,
    takesPartialLabels: true,
    compute: ({ classLogits }, labels, _, { classWeights, labelGroups }) =>
      crossEntropyLoss(classLogits, labels, { classWeights, labelGroups }),
  },
  auxiliary: {
    weight: 0.4,
    compute: ({ auxiliaryLogits }, labels) =>
      auxiliaryLoss(auxiliaryLogits, labels, { strides: AUXILIARY_STRIDES }),
  },
} satisfies Record<string, LossTerm>;

/** Plain segmentation (Bevandić et al. 2019). */
export const cWay: ObjectiveDefinition = () => ({ needsNegatives: false, terms: BASE_TERMS });
