import { InputError, lookUp } from '@oodseg/core';
import { checkSchema } from '@oodseg/io';
import { cPlusOne } from './c-plus-one.js';
import { cWay } from './c-way.js';
import { confidence } from './confidence.js';
import { denseHybrid } from './dense-hybrid.js';
import { dirichlet, evidential, prior } from './dirichlet.js';
import { energyMargin } from './energy-margin.js';
import { mcDropout } from './mc-dropout.js';
import { multiLabel } from './multi-label.js';
import { recipeOptionsSchema, type RecipeOptions } from './options.js';
import { outlierExposure } from './outlier-exposure.js';
import type { OutputModule } from './output-module.js';
import { twoHead } from './two-head.js';

export type { RecipeOptions } from './options.js';
/** @internal */
export { recipeOptionsSchema } from './options.js';
/** @internal */
export { GENERAL_SCORES } from './output-module.js';
export type { AuxiliaryOutputs, Belief, HeadOutputs, OutputModule } from './output-module.js';

/** The output module of each recipe. */
export const RECIPES: Readonly<Record<string, OutputModule>> = {
  'c-way': { ...cWay, options: { ilvi: false } },
  'outlier-exposure': outlierExposure,
  'two-head': twoHead,
  'c-plus-one': cPlusOne,
  'multi-label': multiLabel,
  confidence,
  'mc-dropout': mcDropout,
  'dense-hybrid': denseHybrid,
  'energy-margin': energyMargin,
  dirichlet,
  prior,
  evidential,
};

/** Every option of `recipe`: as given, or else its default. Another recipe's option is an error. */
export function resolveRecipeOptions(recipe: string, given: RecipeOptions = {}): RecipeOptions {
  const { options = {} } = lookUp('recipe', RECIPES, recipe);
  const checked = checkSchema(given, recipeOptionsSchema, 'recipeOptions');
  const set = Object.entries(checked).filter(([, value]) => value !== undefined);
  for (const [name] of set) {
    if (name in options) continue;
    const able = Object.keys(RECIPES).filter((other) => name in (RECIPES[other].options ?? {}));
    throw new InputError(
      `The recipe ${recipe} has no option ${name}: remove it from recipeOptions, or use the recipe ${able.join(' or ')}.`,
    );
  }
  return { ...options, ...Object.fromEntries(set) };
}
