// An orthogonal map that spreads each of a few large channels over its neighbours, so that it no
// longer sets the step of all the others.
import { floats, matmul, reshape, sizeOf, type Node } from '../../graph/index.js';

/** The channels that are mixed with each other. */
export const MIXED = 32;

/** A matrix of `width` columns, with the Hadamard transform applied to each `MIXED` of its rows. */
export function mixedRows(matrix: Float32Array, width: number): Float32Array {
  const values = matrix.slice();
  for (let gap = width; gap < MIXED * width; gap *= 2) {
    for (let start = 0; start < values.length; start += 2 * gap) {
      for (let at = start; at < start + gap; at++) {
        const upper = values[at];
        values[at] = (upper + values[at + gap]) * Math.SQRT1_2;
        values[at + gap] = (upper - values[at + gap]) * Math.SQRT1_2;
      }
    }
  }
  return values;
}

/** The same for the columns of `x`. It is its own inverse, so the two cancel in a product. */
export function mixedColumns(x: Node): Node {
  const identity = Float32Array.from({ length: MIXED ** 2 }, (_, at) => +(at % (MIXED + 1) === 0));
  const transform = floats(mixedRows(identity, MIXED), [MIXED, MIXED]);
  return reshape(matmul(reshape(x, [sizeOf(x.shape) / MIXED, MIXED]), transform), x.shape);
}
