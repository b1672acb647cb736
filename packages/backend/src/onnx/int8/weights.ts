import { floats, sizeOf, transposed, type Node, type Shape } from '../../graph/index.js';
import { TO_OIHW } from '../channels-first.js';
import { nativeConstant } from '../native.js';
import { scaleAndZero, type Grid } from './levels.js';
import type { Filter } from './patterns.js';

/**
 * Processors without VNNI add two products of a byte and a weight in 16 bits, and saturate. Where
 * the two weights add up to no more than this, 255 times that still fits.
 */
const TOP_PAIR = 128;
/** For weights whose pairs are not known, as a filter's, which are up to the runtime. */
export const TOP_UNPAIRED = TOP_PAIR / 2;
const TOP_IN_MATRIX = 127;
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
  // Rows 0 and 1 are paired, 2 and 3, and so on. Rounding may add 1 to their sum.
  const [least, sums] = [new Float32Array(width), new Float64Array(width)];
  for (let row = 0; row < depth; row++) {
    for (let column = 0, at = row * width; column < width; column++, at++) {
      sums[column] += values[at];
      if (row % 2 === 0) continue;
      least[column] = Math.max(
        least[column],
        Math.abs(values[at] + values[at - width]) / (TOP_PAIR - 1),
      );
    }
  }
  const steps = columnSteps(values, TOP_IN_MATRIX, least);
  const { bytes, lost } = rounded(values, steps, 1, TOP_IN_MATRIX);
  for (let at = 0; at < lost.length; at += width) {
    for (let column = 0; column < width; column++) sums[column] -= lost[at + column];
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
 * into the weights. The bias makes up for the differences between the input's zeros, and for what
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
  const biases = Float64Array.from(filter.bias ?? new Float32Array(outputs));
  const scaled = new Float32Array(weights.length);
  eachRun(weights.length, (at, output, channel) => {
    const [step, shift] = [from.steps[channel], from.zeros[0] - from.zeros[channel]];
    for (let next = 0; next < perGroup; next++) {
      scaled[at + next] = weights[at + next] * step * (scale ? scale[output + next] : 1);
      biases[output + next] += scaled[at + next] * shift;
    }
  });
  const steps = columnSteps(
    scaled,
    TOP_UNPAIRED,
    Float32Array.from(biases, (bias) => Math.abs(bias) / TOP_BIAS),
  );
  const { bytes, lost } = rounded(scaled, steps, height * width, TOP_UNPAIRED);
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

/** The operands of QLinearConv after its input's. */
export function filterOperands(
  { bytes, shape, factors, bias }: IntegerFilter,
  outputZero: number,
): Node[] {
  return [
    int8Constant(
      transposed(bytes, shape, TO_OIHW),
      TO_OIHW.map((axis) => shape[axis]),
    ),
    ...[floats(factors), signedZero(), ...scaleAndZero(1, outputZero)],
    nativeConstant(bias, { dtype: 'int32', shape: [bias.length] }),
  ];
}
