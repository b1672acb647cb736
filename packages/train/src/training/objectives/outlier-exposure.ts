import { uniformKlLoss } from '@oodseg/losses';
import { BASE_TERMS } from './c-way.js';
import type { ObjectiveDefinition } from './objective.js';

/** Outlier exposure (Bevandić et al. 2019): the `c-way` loss + 0.2·KL(uniform ‖ p) on outliers. */
export const outlierExposure: ObjectiveDefinition = () => ({
  needsNegatives: true,
  terms: {
    ...BASE_TERMS,
    uniformKl: {
      weight: 0.2,
      compute: ({ classLogits }, labels) => uniformKlLoss(classLogits, labels),
    },
  },
});
