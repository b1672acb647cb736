import { floats, transposed, type Node, type Shape } from '../../graph/index.js';
import { TO_OIHW } from '../channels-first.js';
import { nativeConstant } from '../native.js';
import type { Grid } from './levels.js';
import type { Filter } from './patterns.js';

/**
 * Processors without VNNI add two products of a byte and a weight in 16 bits, and saturate.
 * 2 · 255 · 64 still fits, so every processor gives the same sums.
 */
const TOP_WEIGHT = 64;
/** Leaves half of an int32 sum to the products. */
const TOP_BIAS = 2 ** 30;

/** Rounds the columns of a matrix in place, each to its own step, which is at least its `least`. */
function roundColumns(matrix: Float32Array, least: Float32Array): Float32Array {
  const width = least.length;
  const peaks = new Float32Array(width);
  for (let row = 0; row < matrix.length; row += width) {
    for (let column = 0; column < width; column++) {
      peaks[column] = Math.max(peaks[column], Math.abs(matrix[row + column]));
    }
  }
  const steps = peaks.map((peak, column) => Math.max(peak / TOP_WEIGHT, least[column]) || 1);
  for (let row = 0; row < matrix.length; row += width) {
    for (let column = 0; column < width; column++) {
      matrix[row + column] = Math.floor(matrix[row + column] / steps[column] + 0.5);
    }
  }
  return steps;
}

const asBytes = (levels: Float32Array): Uint8Array => new Uint8Array(new Int8Array(levels).buffer);

function int8Constant(bytes: Uint8Array, shape: Shape): Node {
  return nativeConstant(bytes, { dtype: 'int8', shape });
}

/** Weights in int8, with the step of each output channel. */
export interface IntegerWeights {
  readonly weights: Node;
  readonly steps: Node;
  readonly zero: Node;
}

const zero = (): Node => int8Constant(new Uint8Array(1), []);

export function integerMatrix(values: Float32Array, shape: Shape): IntegerWeights {
  const levels = values.slice();
  const steps = roundColumns(levels, new Float32Array(shape[1]));
  return { weights: int8Constant(asBytes(levels), shape), steps: floats(steps), zero: zero() };
}

/**
 * The operands of a convolution from the bytes of one grid to those of another. Both grids' steps go
 * into the weights, and the differences between the input's zeros into the bias.
 */
export function integerFilter(
  filter: Filter,
  from: Grid,
  to: Grid,
): IntegerWeights & { bias: Node } {
  const { weights, shape, window, scale } = filter;
  const [, , inputs, outputs] = shape;
  const perGroup = outputs / window.groups;
  const levels = new Float32Array(weights.length);
  const biases = Float64Array.from(filter.bias ?? new Float32Array(outputs));
  for (let at = 0, row = 0; at < levels.length; row++) {
    for (let channel = row % inputs, output = 0; output < outputs; channel += inputs) {
      const [step, shift] = [from.steps[channel], from.zeros[0] - from.zeros[channel]];
      for (const end = output + perGroup; output < end; output++, at++) {
        levels[at] = weights[at] * step * (scale ? scale[output] : 1);
        biases[output] += levels[at] * shift;
      }
    }
  }
  const steps = roundColumns(
    levels,
    Float32Array.from(biases, (bias) => Math.abs(bias) / TOP_BIAS),
  );
  const bias = Int32Array.from(biases, (value, output) => Math.round(value / steps[output]));
  return {
    weights: int8Constant(
      transposed(asBytes(levels), shape, TO_OIHW),
      TO_OIHW.map((axis) => shape[axis]),
    ),
    steps: floats(steps.map((step, output) => step / to.steps[output])),
    zero: zero(),
    bias: nativeConstant(bias, { dtype: 'int32', shape: [outputs] }),
  };
}
