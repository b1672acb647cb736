import { priorNetworkLoss } from '@oodseg/losses';
import type { ObjectiveDefinition } from './objective.js';
import { linearRamp } from './ramps.js';

/** A Prior Network (Malinin and Gales 2018): cross-entropy + a reverse KL that the warm-up fades in. */
export const prior: ObjectiveDefinition = ({ crossEntropyWarmup }) => ({
  needsNegatives: false,
  weighsClasses: true,
  terms: {
    prior: {
      weight: 1,
      compute: ({ classLogits }, labels, _, { progress, classWeights }) =>
        priorNetworkLoss(classLogits, labels, {
          ramp: linearRamp(progress, crossEntropyWarmup),
          classWeights,
        }),
    },
  },
});
