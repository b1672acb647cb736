import { lookUp } from '@oodseg/core';
import { resolveRecipeOptions, type RecipeOptions } from '@oodseg/models';
import { cPlusOne } from './c-plus-one.js';
import { cWay } from './c-way.js';
import { confidence } from './confidence.js';
import { denseHybrid } from './dense-hybrid.js';
import { energyMargin } from './energy-margin.js';
import { multiLabel } from './multi-label.js';
import type { Objective, ObjectiveDefinition } from './objective.js';
import { outlierExposure } from './outlier-exposure.js';
import { twoHead } from './two-head.js';

export type {
  LossTerm,
  Objective,
  ObjectiveDefinition,
  ObjectiveState,
  Scalars,
} from './objective.js';

/** The objective of each recipe. `@oodseg/models` has its output module under the same name. */
export const OBJECTIVES: Readonly<Record<string, ObjectiveDefinition>> = {
  'c-way': cWay,
  'outlier-exposure': outlierExposure,
  'two-head': twoHead,
  'c-plus-one': cPlusOne,
  'multi-label': multiLabel,
  confidence,
  'mc-dropout': cWay,
  'dense-hybrid': denseHybrid,
  'energy-margin': energyMargin,
};

/** The objective of `recipe`, with `lossWeights` in place of its terms' own weights. */
export function objectiveOf(
  recipe: string,
  lossWeights: Readonly<Record<string, number>> = {},
  recipeOptions?: RecipeOptions,
): Objective {
  const options = resolveRecipeOptions(recipe, recipeOptions) as Required<RecipeOptions>;
  const objective = lookUp('recipe', OBJECTIVES, recipe)(options);
  const terms = { ...objective.terms };
  for (const [name, weight] of Object.entries(lossWeights)) {
    terms[name] = { ...lookUp(`${recipe} loss term`, terms, name), weight };
  }
  return { ...objective, terms };
}
