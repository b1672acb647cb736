import { cWay } from './c-way.js';
import { outlierExposure } from './outlier-exposure.js';
import type { OutputModule } from './output-module.js';
import { twoHead } from './two-head.js';

export type { HeadOutputs, OutputModule } from './output-module.js';

/** The output module of each recipe. */
export const RECIPES: Readonly<Record<string, OutputModule>> = {
  'c-way': cWay,
  'outlier-exposure': outlierExposure,
  'two-head': twoHead,
};
