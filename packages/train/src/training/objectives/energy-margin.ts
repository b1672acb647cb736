import { InputError } from '@oodseg/core';
import { energyMarginLoss } from '@oodseg/losses';
import { BASE_TERMS } from './c-way.js';
import type { ObjectiveDefinition } from './objective.js';

/** Energy margins (Liu et al. 2020): the `c-way` loss + 0.1·the squared hinges on the energy. */
export const energyMargin: ObjectiveDefinition = (margins) => {
  const { inlierMargin, outlierMargin } = margins;
  if (inlierMargin > outlierMargin) {
    throw new InputError(
      `inlierMargin (${inlierMargin}) is above outlierMargin (${outlierMargin}), but outliers have the higher energy: swap them.`,
    );
  }
  return {
    needsNegatives: true,
    terms: {
      ...BASE_TERMS,
      energyMargin: {
        weight: 0.1,
        compute: ({ classLogits }, labels) => energyMarginLoss(classLogits, labels, margins),
      },
    },
  };
};
