import { lookUp } from '@oodseg/core';
import { cWay } from './c-way.js';
import type { Objective } from './objective.js';
import { outlierExposure } from './outlier-exposure.js';
import { twoHead } from './two-head.js';

export type { LossTerm, Objective } from './objective.js';

/** The objective of each recipe. `@oodseg/models` has its output module under the same name. */
export const OBJECTIVES: Readonly<Record<string, Objective>> = {
  'c-way': cWay,
  'outlier-exposure': outlierExposure,
  'two-head': twoHead,
};

/** The objective of `recipe`, with `lossWeights` in place of its terms' own weights. */
export function objectiveOf(
  recipe: string,
  lossWeights: Readonly<Record<string, number>> = {},
): Objective {
  const objective = lookUp('recipe', OBJECTIVES, recipe);
  const terms = { ...objective.terms };
  for (const [name, weight] of Object.entries(lossWeights)) {
    terms[name] = { ...lookUp(`${recipe} loss term`, terms, name), weight };
  }
  return { ...objective, terms };
}
