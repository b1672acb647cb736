import { dirichletLoss } from '@oodseg/losses';
import type { ObjectiveDefinition } from './objective.js';
import { linearRamp, stepRamp } from './ramps.js';

/**
 * Dirichlet likelihood (Hammam et al. 2023). During the warm-up, `bounded` fades its Dirichlet part
 * in, and `literal` is plain cross-entropy.
 */
export const dirichlet: ObjectiveDefinition = ({ mode, crossEntropyWarmup }) => ({
  needsNegatives: false,
  weighsClasses: true,
  terms: {
    dirichlet: {
      weight: 1,
      compute({ classLogits }, labels, _, { progress, classWeights }) {
        const ramp = (mode === 'literal' ? stepRamp : linearRamp)(progress, crossEntropyWarmup);
        return dirichletLoss(classLogits, labels, { mode, ramp, classWeights });
      },
    },
  },
});
