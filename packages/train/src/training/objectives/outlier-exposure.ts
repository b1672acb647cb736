import { uniformKlLoss } from '@oodseg/losses';
import { cWay } from './c-way.js';
import type { Objective } from './objective.js';

/** Outlier exposure (Bevandić et al. 2019): the `c-way` loss + 0.2·KL(uniform ‖ p) on outliers. */
export const outlierExposure: Objective = {
  needsNegatives: true,
  terms: {
    ...cWay.terms,
    uniformKl: {
      weight: 0.2,
      compute: ({ classLogits }, labels) => uniformKlLoss(classLogits, labels),
    },
  },
};
