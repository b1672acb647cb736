import type { Node } from '../graph/index.js';

/**
 * One tfjs kernel in primitives. It returns `undefined` for a use that it does not cover, which
 * then falls back to the cpu backend. Kernels with a list of inputs get them by index.
 */
export type Lowering<Attrs = never> = (
  inputs: Record<string, Node>,
  attrs: Attrs,
) => Node | Node[] | undefined;

export type Lowerings = Record<string, Lowering>;
