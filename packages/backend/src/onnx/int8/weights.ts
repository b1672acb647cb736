import { floats, mul, sizeOf, transposed, type Node, type Shape } from '../../graph/index.js';
import { TO_OIHW } from '../channels-first.js';
import { isDepthwise } from '../depthwise.js';
import { nativeConstant } from '../native.js';
import { scaleAndZero, type Grid } from './levels.js';
import type { Filter } from './patterns.js';

/**
 * Processors without VNNI add two products of a byte and a weight in 16 bits, and saturate. Where
 * the two weights add up to no more than this, 255 times that still fits.
 */
const TOP_PAIR = 128;
/** For weights whose pairs are not known, as those of a dense 3×3 filter. */
export const TOP_UNPAIRED = TOP_PAIR / 2;
const TOP_WEIGHT = 127;
/** Leaves half of an int32 sum to the products. */
const TOP_BIAS = 2 ** 30;

/** The step of each column of a matrix, which is at least its `least`. */
function columnSteps(matrix: Float32Array, top: number, least: Float32Array): Float32Array {
  const width = least.length;
  const peaks = new Float32Array(width);
  for (let row = 0; row < matrix.length; row += width) {
    for (let column = 0; column < width; column++) {
      peaks[column] = Math.max(peaks[column], Math.abs(matrix[row + column]));
    }
  }
  return peaks.map((peak, column) => Math.max(peak / top, least[column]) || 1);
}

/** `least`, raised so that rows 0 and 1 of a matrix, 2 and 3, and so on are safe pairs. Rounding may add 1 to their sum. */
function stepsForPairs(matrix: Float32Array, least: Float32Array): Float32Array {
  const [steps, width] = [least.slice(), least.length];
  for (let row = width; row < matrix.length; row += 2 * width) {
    for (let column = 0, at = row; column < width; column++, at++) {
      const pair = Math.abs(matrix[at] + matrix[at - width]);
      steps[column] = Math.max(steps[column], pair / (TOP_PAIR - 1));
    }
  }
  return steps;
}

/**
 * Rounds `taps` matrices to the steps of their columns. Neighbouring pixels are alike, so what one tap
 * loses is handed on to the next. `lost` is what is left after the last.
 */
function rounded(
  values: Float32Array,
  steps: Float32Array,
  taps: number,
  top: number,
): { bytes: Uint8Array; lost: Float32Array } {
  const levels = new Int8Array(values.length);
  const lost = new Float32Array(values.length / taps);
  for (let at = 0, place = 0, column = 0; at < values.length; at++) {
    const wanted = values[at] + lost[place];
    levels[at] = Math.max(-top, Math.min(Math.floor(wanted / steps[column] + 0.5), top));
    lost[place] += values[at] - levels[at] * steps[column];
    if (++place === lost.length) place = 0;
    if (++column === steps.length) column = 0;
  }
  return { bytes: new Uint8Array(levels.buffer), lost };
}

function int8Constant(bytes: Uint8Array, shape: Shape): Node {
  return nativeConstant(bytes, { dtype: 'int8', shape });
}

export const signedZero = (shape: Shape = []): Node =>
  int8Constant(new Uint8Array(sizeOf(shape)), shape);

/** A matrix in int8, with one step or one for each column. */
export interface IntegerMatrix {
  readonly weights: Node;
  readonly steps: Node;
}

/** `sums` are those that the columns' levels stand for. */
export function integerMatrix(
  values: Float32Array,
  [depth, width]: Shape,
): IntegerMatrix & { sums: Float32Array } {
  const steps = columnSteps(values, TOP_WEIGHT, stepsForPairs(values, new Float32Array(width)));
  const { bytes, lost } = rounded(values, steps, 1, TOP_WEIGHT);
  const sums = new Float64Array(width);
  for (let row = 0; row < values.length; row += width) {
    for (let column = 0; column < width; column++)
      sums[column] += values[row + column] - lost[row + column];
  }
  return {
    weights: int8Constant(bytes, [depth, width]),
    steps: floats(steps),
    sums: Float32Array.from(sums),
  };
}

/** Output channel o is (bytes ∗ input + bias[o]) · factors[o], in levels. */
export interface IntegerFilter extends Pick<Filter, 'shape' | 'window'> {
  /** Signed. */
  readonly bytes: Uint8Array;
  readonly factors: Float32Array;
  readonly bias: Int32Array;
}

/**
 * A convolution from the bytes of one grid to those of another. Both grids' steps go
 * into the weights. The bias makes up for the differences between each grid's zeros, and for what
 * rounding does to an input that has its `means`.
 */
export function integerFilter(
  filter: Filter,
  from: Grid,
  to: Grid,
  means: Float32Array,
): IntegerFilter {
  const { weights, shape, window, scale } = filter;
  const [height, width, inputs, outputs] = shape;
  const perGroup = outputs / window.groups;
  /** Visits a filter, or one tap of it, in runs of outputs that read the same input channel. */
  function eachRun(
    length: number,
    visit: (at: number, output: number, channel: number) => void,
  ): void {
    for (let at = 0; at < length; at += perGroup) {
      const output = at % outputs;
      visit(at, output, (output / perGroup) * inputs + (Math.floor(at / outputs) % inputs));
    }
  }
  const biases = Float64Array.from(
    to.zeros,
    (zero, at) => (filter.bias?.[at] ?? 0) + (zero - to.zeros[0]) * to.steps[at],
  );
  const scaled = new Float32Array(weights.length);
  eachRun(weights.length, (at, output, channel) => {
    const [step, shift] = [from.steps[channel], from.zeros[0] - from.zeros[channel]];
    for (let next = 0; next < perGroup; next++) {
      scaled[at + next] = weights[at + next] * step * (scale ? scale[output + next] : 1);
      biases[output + next] += scaled[at + next] * shift;
    }
  });
  const least = Float32Array.from(biases, (bias) => Math.abs(bias) / TOP_BIAS);
  // A 1×1 filter is a matrix, and a depthwise one's products are not paired at all.
  const isMatrix = height * width === 1 && inputs % 2 === 0;
  const top = isMatrix || isDepthwise(shape, window.groups) ? TOP_WEIGHT : TOP_UNPAIRED;
  const steps = columnSteps(scaled, top, isMatrix ? stepsForPairs(scaled, least) : least);
  const { bytes, lost } = rounded(scaled, steps, height * width, top);
  eachRun(lost.length, (at, output, channel) => {
    const level = means[channel] / from.steps[channel] + from.zeros[channel] - from.zeros[0];
    for (let next = 0; next < perGroup; next++) biases[output + next] += lost[at + next] * level;
  });
  const bias = Int32Array.from(biases, (value, output) => Math.round(value / steps[output]));
  const factors = steps.map((step, output) => step / to.steps[output]);
  return { bytes, shape, window, factors, bias };
}

/** A pointwise filter as the matrix that it is. */
export function filterMatrix({ bytes, shape, factors }: IntegerFilter): IntegerMatrix {
  return { weights: int8Constant(bytes, shape.slice(2)), steps: floats(factors) };
}

/** The operands of QLinearConv after its input's. A `gate` scales each output channel. */
export function filterOperands(
  { bytes, shape, factors, bias }: IntegerFilter,
  outputZero: number,
  gate?: Node,
): Node[] {
  return [
    int8Constant(
      transposed(bytes, shape, TO_OIHW),
      TO_OIHW.map((axis) => shape[axis]),
    ),
    gate ? mul(floats(factors), gate) : floats(factors),
    ...[signedZero(), ...scaleAndZero(1, outputZero)],
    nativeConstant(bias, { dtype: 'int32', shape: [bias.length] }),
  ];
}
