import { lookUp } from '@oodseg/core';
import { resolveRecipeOptions, type ModelSpec, type RecipeOptions } from '@oodseg/models';
import { cPlusOne } from './c-plus-one.js';
import { cWay } from './c-way.js';
import { confidence } from './confidence.js';
import { denseHybrid } from './dense-hybrid.js';
import { dirichlet } from './dirichlet.js';
import { energyMargin } from './energy-margin.js';
import { evidential } from './evidential.js';
import { ilviTerm } from './ilvi.js';
import { multiLabel } from './multi-label.js';
import type { LossTerm, Objective, ObjectiveDefinition } from './objective.js';
import { outlierExposure } from './outlier-exposure.js';
import { prior } from './prior.js';
import { recipeTerms, taskTerms } from './tasks.js';
import { twoHead } from './two-head.js';

export type {
  LossTerm,
  Objective,
  ObjectiveDefinition,
  ObjectiveState,
  Scalars,
  StepContext,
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
  dirichlet,
  prior,
  evidential,
};

/**
 * The objective of a model: its recipe's terms, `ilvi` if it has that layer, and the terms of its
 * instance and depth heads, with `lossWeights` in place of their own weights.
 */
export function objectiveOf(
  spec: Pick<ModelSpec, 'recipe' | 'recipeOptions' | 'architecture' | 'tasks'>,
  lossWeights: Readonly<Record<string, number>> = {},
): Objective {
  const { recipe, recipeOptions } = spec;
  const options = resolveRecipeOptions(recipe, recipeOptions) as Required<RecipeOptions>;
  const objective = lookUp('recipe', OBJECTIVES, recipe)(options);
  const terms: Record<string, LossTerm> = {
    ...recipeTerms(objective, spec),
    ...(options.ilvi && { ilvi: ilviTerm(options) }),
    ...taskTerms(spec),
  };
  for (const [name, weight] of Object.entries(lossWeights)) {
    terms[name] = { ...lookUp(`${recipe} loss term`, terms, name), weight };
  }
  return { ...objective, terms };
}
