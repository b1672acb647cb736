// Winograd's F(m, 3) down the columns only. Whole rows of a blocked map are then the unit of every
// step, so nothing leaves the layout, and the products are still convolutions along the rows.
import { broadcast, concat, floats, matmul, range, reshape, sizeOf } from '../../graph/index.js';
import type { ConvWindow, Node, Shape } from '../../graph/index.js';
import { transformsAt, type Matrix } from '../winograd-transforms.js';
import { blockedFilter, slide, type Epilogue } from './layout.js';

/** The points that evaluate a band of 4 or of 6 rows. A bias enters at 1, whose powers are all 1. */
const POINTS = [
  [1, -1, 0, 2, -1 / 2],
  [1, -1, 0, 2, -2, 1 / 2, -1 / 2],
];
/** Below this inputs · outputs / (inputs + outputs), the transforms cost more than is saved. */
const LEAST_WIDTH = 24;
/** Likewise for the extra operators, below this many pixels · inputs · outputs. */
const LEAST_WORK = 2 ** 24;

/** Whether a convolution with this result is faster by `slideByWinograd`. */
export function suitsRowWinograd(filter: Shape, window: ConvWindow, result: Shape): boolean {
  const [height, width, inputs, outputs] = filter;
  return (
    [...window.strides, ...window.dilations, window.groups].every((one) => one === 1) &&
    height === 3 &&
    width === 3 &&
    result[1] >= 4 &&
    (inputs * outputs) / (inputs + outputs) >= LEAST_WIDTH &&
    sizeOf(result) * inputs >= LEAST_WORK
  );
}

/** For every `stride`-th row of `x`, the sum of the rows from there on, each times its weight. */
function weighRows(
  x: Node,
  weights: readonly number[],
  block: number,
  { stride = 1, pads = [0, 0, 0, 0] }: { stride?: number; pads?: ConvWindow['pads'] },
  epilogue?: Epilogue,
): Node {
  const groups = x.shape[1];
  const taps = weights.length;
  const values = Float32Array.from(
    { length: groups * taps },
    (_, at) => weights[Math.floor(at / block) % taps],
  );
  const window = { strides: [stride, 1], dilations: [1, 1], pads, groups } as const;
  return slide(x, floats(values, [groups, 1, taps, 1]), window, epilogue);
}

/** `slide` for a 3×3 `filter`, which is not blocked yet, with 4/9 to 1/2 of the multiplications. */
export function slideByWinograd(
  x: Node,
  filter: Node,
  window: ConvWindow,
  block: number,
  { bias, sum, activation }: Epilogue,
): Node {
  const [top, bottom, left, right] = window.pads;
  const height = x.shape[2] + top + bottom - 2;
  const cost = ({ length }: readonly number[]): number =>
    Math.ceil(height / (length - 1)) * (length + 1);
  const points = cost(POINTS[0]) <= cost(POINTS[1]) ? POINTS[0] : POINTS[1];
  const transforms = transformsAt(points);
  const [rows, cells] = [points.length - 1, points.length + 1];
  const bands = Math.ceil(height / rows);
  const matrix = (values: Matrix): Node =>
    floats(Float32Array.from(values.flat()), [values.length, values[0].length]);

  const blocked = blockedFilter(filter, block);
  const [outputs, inputs] = blocked.shape;
  const byRow = reshape(blocked, [(outputs * inputs) / block ** 2, 3, 3 * block ** 2]);
  const products = range(cells).map((cell) => {
    const weights = transforms.input[cell];
    const first = Math.min(top, weights.findIndex(Boolean));
    const end = weights.findLastIndex(Boolean) + 1;
    const below = Math.max(0, (bands - 1) * rows + end - top - x.shape[2]);
    const pads = [top - first, below, left, right] as const;
    const mixed = weighRows(x, weights.slice(first, end), block, { stride: rows, pads });
    const line = matmul(
      broadcast(matrix([transforms.filter[cell]]), [byRow.shape[0], 1, 3]),
      byRow,
    );
    const plain = { ...window, pads: [0, 0, 0, 0] } as const;
    return slide(mixed, reshape(line, [outputs, inputs, 1, 3]), plain, cell === 0 ? { bias } : {});
  });

  const [count, , , width] = products[0].shape;
  const stacks = (count * outputs * bands) / block;
  const stacked = concat(
    products.map((one) => reshape(one, [stacks, 1, width * block])),
    1,
  );
  const joined = matmul(broadcast(matrix(transforms.output), [stacks, rows, cells]), stacked);
  const whole = reshape(joined, [count, outputs, bands * rows, width]);
  const excess = bands * rows - height;
  if (excess === 0 && !sum && !activation) return whole;
  const zeros = floats(new Float32Array(outputs));
  // Taps of zero crop the rows that the last band has too many.
  return weighRows(
    whole,
    [1, ...range(excess).fill(0)],
    block,
    {},
    { bias: zeros, sum, activation },
  );
}
