import { CONVOLUTION } from './convolution.js';
import { DETECTION } from './detection.js';
import { ELEMENTWISE } from './elementwise.js';
import { INDEXING } from './indexing.js';
import type { Lowering } from './lowering.js';
import { NAMED } from './named.js';
import { REDUCTIONS } from './reductions.js';
import { RESIZING } from './resizing.js';
import { SHAPES } from './shapes.js';
import { TRIGONOMETRY } from './trigonometry.js';

/** Every kernel that compiles, by name. */
export const LOWERINGS: Readonly<Partial<Record<string, Lowering>>> = {
  ...ELEMENTWISE,
  ...TRIGONOMETRY,
  ...SHAPES,
  ...RESIZING,
  ...REDUCTIONS,
  ...INDEXING,
  ...CONVOLUTION,
  ...DETECTION,
  ...NAMED,
};
