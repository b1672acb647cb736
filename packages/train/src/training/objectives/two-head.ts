import { InputError } from '@oodseg/core';
import { outlierHeadLoss } from '@oodseg/losses';
import { cWay } from './c-way.js';
import type { Objective } from './objective.js';

/** Two heads (Bevandić et al. 2019): the `c-way` loss + 0.2·the outlier head's cross-entropy. */
export const twoHead: Objective = {
  needsNegatives: true,
  terms: {
    ...cWay.terms,
    outlierHead: {
      weight: 0.2,
      compute({ outlierLogits }, labels) {
        if (outlierLogits) return outlierHeadLoss(outlierLogits, labels);
        throw new InputError('This model has no outlier head: create it with the recipe two-head.');
      },
    },
  },
};
