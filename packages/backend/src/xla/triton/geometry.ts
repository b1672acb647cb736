import { constant, type Node, type Pair } from '../../graph/index.js';
import type { KernelBuilder } from './builder.js';
import type { Operand, Tile } from './kernel-writer.js';

/** Channel counts are multiples of this, so that every access is 16 bytes wide. */
export const CHANNEL_STEP = 8;

/** A convolution of stride 1 that keeps the image's size. The kernels see pixels as matrix rows. */
export interface Geometry {
  /** batch × height × width */
  readonly pixels: number;
  readonly size: Pair;
  readonly window: Pair;
  readonly dilations: Pair;
  /** The top and left padding. */
  readonly before: Pair;
  /** The input may be the first `channels` columns of a wider buffer. */
  readonly channels: number;
  readonly filters: number;
}

export function tapCount({ window }: Geometry): number {
  return window[0] * window[1];
}

/**
 * Sizes that a kernel reads from an operand. Every layer of a dense block then runs the same
 * code, which is compiled once.
 */
export function sizesOperand(...sizes: number[]): Node {
  return constant(Int32Array.from(sizes), { dtype: 'int32', shape: [sizes.length] });
}

/** Reads a channel count or offset, in a way that shows Triton its alignment. */
export function loadChannels(k: KernelBuilder, sizes: Tile, at: number): Tile {
  return k.mul(k.load(sizes, at), CHANNEL_STEP);
}

/** The mask of `index < limit` for tiles of `length`, unless it is known to be all true. */
export function bounded(
  k: KernelBuilder,
  index: Tile,
  limit: Operand,
  length: number,
): Tile | undefined {
  return typeof limit === 'number' && limit % length === 0 ? undefined : k.within(index, limit);
}

/**
 * The pixel that `tap` of the window pairs with `pixel`, and whether it is inside the image.
 * `direction` is 1 from an output to an input and −1 back.
 */
export function neighbour(
  k: KernelBuilder,
  geometry: Geometry,
  { pixel, tap, direction }: { pixel: Tile; tap: Tile; direction: 1 | -1 },
): { pixel: Tile; isInside?: Tile } {
  if (tapCount(geometry) === 1) return { pixel };
  const { size, window, dilations, before } = geometry;
  const [down, right] = [k.div(tap, window[1]), k.rem(tap, window[1])].map((index, axis) =>
    k.sub(k.mul(index, direction * dilations[axis]), direction * before[axis]),
  );
  const [y, x] = [k.rem(k.div(pixel, size[1]), size[0]), k.rem(pixel, size[1])];
  return {
    pixel: k.add(pixel, k.add(k.mul(down, size[1]), right)),
    isInside: k.all(k.within(k.add(y, down), size[0]), k.within(k.add(x, right), size[1])),
  };
}
