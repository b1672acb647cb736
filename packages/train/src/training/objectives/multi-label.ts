import { multiLabelLoss } from '@oodseg/losses';
import { BASE_TERMS } from './c-way.js';
import type { ObjectiveDefinition } from './objective.js';

/** Multi-label (Bevandić et al. 2019): 0.6·C binary cross-entropies + 0.4·the softmax auxiliary loss. */
export const multiLabel: ObjectiveDefinition = () => ({
  needsNegatives: true,
  terms: {
    multiLabel: {
      weight: 0.6,
      compute: ({ classLogits }, labels) => multiLabelLoss(classLogits, labels),
    },
    auxiliary: BASE_TERMS.auxiliary,
  },
});
