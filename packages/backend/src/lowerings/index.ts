import { CONVOLUTION } from './convolution.js';
import { ELEMENTWISE } from './elementwise.js';
import { INDEXING } from './indexing.js';
import type { Lowering } from './lowering.js';
import { NAMED } from './named.js';
import { REDUCTIONS } from './reductions.js';
import { SHAPES } from './shapes.js';

/** Every kernel that compiles, by name. */
export const LOWERINGS: Readonly<Partial<Record<string, Lowering>>> = {
  ...ELEMENTWISE,
  ...SHAPES,
  ...REDUCTIONS,
  ...INDEXING,
  ...CONVOLUTION,
  ...NAMED,
};
