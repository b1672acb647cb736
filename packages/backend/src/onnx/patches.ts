import {
  add,
  range,
  gather,
  isPointwise,
  matmul,
  mul,
  pad,
  reduce,
  reshape,
  sizeOf,
  transpose,
  type ConvWindow,
  type Node,
  type NodeOf,
  type Shape,
} from '../graph/index.js';
import { indexTable } from './index-table.js';

/** Below this many channels, copying pixel by pixel costs more than the product that follows. */
const NARROW = 8;

/** One row for each output pixel, holding the pixels under the filter: [N·H·W, kh·kw·C]. */
export function patches(x: Node, filterShape: Shape, outputShape: Shape, window: ConvWindow): Node {
  const { strides, dilations, pads } = window;
  const [count, rows, columns] = outputShape;
  const [filterRows, filterColumns] = filterShape;
  const padded = pad(x, [0, pads[0], pads[2], 0], [0, pads[1], pads[3], 0]);
  const [, height, width, channels] = padded.shape;
  const shape = [count * rows * columns, filterRows * filterColumns * channels];
  if (isPointwise(filterShape, window)) return asRows(x);
  const rowOf = (row: number, tap: number): number => row * strides[0] + tap * dilations[0];
  const columnOf = (column: number, tap: number): number =>
    column * strides[1] + tap * dilations[1];
  if (channels < NARROW) {
    const runs = gather(
      padded,
      indexTable([columns, filterColumns], ([column, tap]) => columnOf(column, tap)),
      2,
    );
    const stacked = indexTable(
      [rows, columns, filterRows],
      ([row, column, tap]) => rowOf(row, tap) * columns + column,
    );
    return reshape(
      gather(reshape(runs, [count, height * columns, filterColumns * channels]), stacked, 1),
      shape,
    );
  }
  const pixels = indexTable(
    [rows, columns, filterRows, filterColumns],
    ([row, column, tapY, tapX]) => rowOf(row, tapY) * width + columnOf(column, tapX),
  );
  return reshape(gather(reshape(padded, [count, height * width, channels]), pixels, 1), shape);
}

function asRows(x: Node): Node {
  return reshape(x, [sizeOf(x.shape.slice(0, -1)), x.shape[x.shape.length - 1]]);
}

export function convByPatches(conv: NodeOf<'conv'>): Node {
  const [x, filter] = conv.inputs;
  return reshape(matmul(patches(x, filter.shape, conv.shape, conv), asRows(filter)), conv.shape);
}

export function filterGradByPatches(grad: NodeOf<'convFilterGrad'>): Node {
  const [x, dy] = grad.inputs;
  const { groups, shape } = grad;
  const rows = patches(x, shape, dy.shape, grad);
  if (groups === 1) return reshape(matmul(rows, asRows(dy), { transposeA: true }), shape);
  const [pixels, taps, inputs, outputs] = [
    rows.shape[0],
    shape[0] * shape[1],
    shape[2],
    shape[3] / groups,
  ];
  if (inputs * outputs === 1) {
    const products = mul(reshape(rows, [pixels, taps, groups]), reshape(dy, [pixels, 1, groups]));
    return reshape(reduce('sum', products, [0]), shape);
  }
  const byGroup = matmul(
    reshape(transpose(reshape(rows, [pixels, taps, groups, inputs]), [2, 1, 3, 0]), [
      groups,
      taps * inputs,
      pixels,
    ]),
    transpose(reshape(dy, [pixels, groups, outputs]), [1, 0, 2]),
  );
  return reshape(transpose(byGroup, [1, 0, 2]), shape);
}

/** For each position along an input axis, the (output position, filter tap) pairs that read it. */
function readersAlong(axis: number, grad: NodeOf<'convInputGrad'>): [number, number][][] {
  const { strides, dilations, pads, shape, inputs } = grad;
  const readers = range(shape[axis + 1]).map((): [number, number][] => []);
  for (const output of range(inputs[0].shape[axis + 1])) {
    for (const tap of range(inputs[1].shape[axis])) {
      readers[output * strides[axis] + tap * dilations[axis] - pads[2 * axis]]?.push([output, tap]);
    }
  }
  return readers;
}

/** The gradient of each patch by one product; then each pixel collects what is its own. */
export function inputGradByPatches(grad: NodeOf<'convInputGrad'>): Node {
  const [dy, filter] = grad.inputs;
  const [count, rows, columns] = dy.shape;
  const [filterRows, filterColumns, channels] = filter.shape;
  const taps = filterRows * filterColumns;
  const product = (slopes: Node): Node => matmul(slopes, asRows(filter), { transposeB: true });
  if (isPointwise(filter.shape, grad)) return reshape(product(asRows(dy)), grad.shape);

  // Pixels with fewer readers than the most take the rest from one last patch of zeros.
  const patchCount = count * rows * columns;
  const slopes = reshape(product(pad(asRows(dy), [0, 0], [1, 0])), [
    (patchCount + 1) * taps,
    channels,
  ]);
  const [down, across] = [readersAlong(0, grad), readersAlong(1, grad)];
  const turns = (readers: unknown[][]): number[] =>
    range(Math.max(1, ...readers.map(({ length }) => length)));
  const shares = turns(down).flatMap((turnY) =>
    turns(across).map((turnX) => {
      const sources = indexTable(grad.shape.slice(0, 3), ([image, y, x]) => {
        const [row, column] = [down[y][turnY], across[x][turnX]];
        if (!row || !column) return patchCount * taps;
        return (
          ((image * rows + row[0]) * columns + column[0]) * taps +
          row[1] * filterColumns +
          column[1]
        );
      });
      return gather(slopes, sources, 0);
    }),
  );
  return shares.reduce((sum, share) => add(sum, share));
}
