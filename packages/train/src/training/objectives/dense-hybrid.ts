import { outlierDensityLoss } from '@oodseg/losses';
import { BASE_TERMS } from './c-way.js';
import type { ObjectiveDefinition } from './objective.js';
import { outlierHeadTerm } from './two-head.js';

/**
 * DenseHybrid (Grcić et al. 2022): the `c-way` loss + β·the outliers' log-density + 10β·the outlier
 * head's cross-entropy, with β = 0.03.
 */
export const denseHybrid: ObjectiveDefinition = () => ({
  needsNegatives: true,
  terms: {
    ...BASE_TERMS,
    outlierDensity: {
      weight: 0.03,
      compute: ({ classLogits }, labels) => outlierDensityLoss(classLogits, labels),
    },
    outlierHead: outlierHeadTerm(0.3),
  },
});
