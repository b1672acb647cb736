import { evidentialLoss } from '@oodseg/losses';
import type { ObjectiveDefinition } from './objective.js';
import { linearRamp } from './ramps.js';

const ANNEALING_EPOCHS = 10;

/** Evidential deep learning (Sensoy et al. 2018): a squared error + a KL that fades in over 10 epochs. */
export const evidential: ObjectiveDefinition = () => ({
  needsNegatives: false,
  weighsClasses: true,
  terms: {
    evidential: {
      weight: 1,
      compute: ({ classLogits }, labels, _, { epoch, classWeights }) =>
        evidentialLoss(classLogits, labels, {
          ramp: linearRamp(epoch, ANNEALING_EPOCHS),
          classWeights,
        }),
    },
  },
});
