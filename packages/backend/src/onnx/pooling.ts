import {
  add,
  convert,
  div,
  fill,
  gather,
  iota,
  max,
  min,
  mul,
  pad,
  ramp,
  range,
  reduce,
  reshape,
  scatterAdd,
  sizeOf,
  slice,
  sub,
  uniformValue,
  type Node,
  type NodeOf,
  type PoolWindow,
  type Shape,
} from '../graph/index.js';
import { indexTable } from './index-table.js';
import { STEEP } from './selections.js';

/** For each cell of the window, in row-major order, the pixel under it in every position. */
function windowCells(x: Node, outputShape: Shape, { window, strides, pads }: PoolWindow): Node[] {
  const [count, height, width, channels] = x.shape;
  const isPadded = pads.some(Boolean);
  // One more pixel stands for all the padding.
  const pixels = pad(
    reshape(x, [count, height * width, channels]),
    [0, 0, 0],
    [0, +isPadded, 0],
    -Infinity,
  );
  return range(sizeOf(window)).map((cell) => {
    const indices = indexTable(outputShape.slice(1, 3), ([row, column]) => {
      const y = row * strides[0] + Math.floor(cell / window[1]) - pads[0];
      const x = column * strides[1] + (cell % window[1]) - pads[2];
      return y >= 0 && y < height && x >= 0 && x < width ? y * width + x : height * width;
    });
    return gather(pixels, indices, 1);
  });
}

const LARGEST_FLOAT = 3.4028234e38;

/**
 * Infinity less itself is NaN. A ReLU's output is infinite only in a network that has overflowed, so
 * it is left as it is, and shares its cells with the forward pass.
 */
function finite(x: Node): Node {
  const isRelu = x.op === 'binary' && x.fn === 'max' && uniformValue(x.inputs[1]) === 0;
  return isRelu ? x : min(max(x, -LARGEST_FLOAT), LARGEST_FLOAT);
}

const largest = (values: Node[]): Node => values.reduce((best, value) => max(best, value));

/** ONNX Runtime's own pooling with indices is scalar code; this form is all vector passes. */
function maxPoolGrad(grad: NodeOf<'maxPoolGrad'>): Node {
  const [x, dy] = grad.inputs;
  const { window, strides, pads } = grad;
  const [, height, width, channels] = x.shape;
  const cells = windowCells(finite(x), dy.shape, grad);
  const maxima = largest(cells);
  // A cell that holds the maximum scores 1 − offset / unit and any other 0, so the first one wins.
  const unit = 2 ** Math.ceil(Math.log2(window[0] * width + window[1]));
  const offsetOf = (cell: number): number =>
    Math.floor(cell / window[1]) * width + (cell % window[1]);
  const scores = cells.map((values, cell) =>
    ramp(sub(values, maxima), STEEP, 1 - offsetOf(cell) / unit),
  );
  const offsets = convert(mul(sub(largest(scores), 1), -unit), 'int32');
  const corners = indexTable(
    [...dy.shape.slice(0, 3), 1],
    ([image, row, column]) =>
      (image * height + row * strides[0] - pads[0]) * width + column * strides[1] - pads[2],
  );
  const size = sizeOf(x.shape);
  const winners = add(mul(add(offsets, corners), channels), iota(channels));
  // A window of NaNs has no winner.
  const inRange = min(max(winners, 0), size - 1);
  const flat = (values: Node): Node => reshape(values, [sizeOf(dy.shape)]);
  return reshape(
    scatterAdd(fill(0, { dtype: x.dtype, shape: [size] }), flat(inRange), flat(dy)),
    x.shape,
  );
}

function meanOfTiles({ inputs: [x], window, shape }: NodeOf<'pool'>): Node {
  const [count, rows, columns, channels] = shape;
  const covered = slice(x, [0, 0, 0, 0], [count, rows * window[0], columns * window[1], channels]);
  const bands = reduce(
    'sum',
    reshape(covered, [count * rows, window[0], columns * window[1] * channels]),
    [1],
  );
  const sums = reduce('sum', reshape(bands, [count * rows * columns, window[1], channels]), [1]);
  return reshape(div(sums, sizeOf(window)), shape);
}

const LARGEST_UNROLLED_WINDOW = 9;

/** Pooling that stays in NHWC. */
export function poolingInPlace(x: Node): Node | undefined {
  if (x.op === 'maxPoolGrad') return maxPoolGrad(x);
  if (x.op !== 'pool') return undefined;
  if (x.fn === 'max') {
    const isSmall = sizeOf(x.window) <= LARGEST_UNROLLED_WINDOW;
    return isSmall ? largest(windowCells(x.inputs[0], x.shape, x)) : undefined;
  }
  const isTiling = x.window.join() === x.strides.join() && !x.pads.some(Boolean);
  return isTiling ? meanOfTiles(x) : undefined;
}
