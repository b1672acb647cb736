import {
  add,
  broadcast,
  constant,
  convert,
  equal,
  pad,
  pool,
  range,
  reshape,
  scalar,
  select,
  slice,
  type Node,
  type NodeOf,
  type Pair,
} from '../../graph/index.js';
import { barrier } from '../extensions.js';

function positions([height, width]: readonly number[]): Pair[] {
  return range(height * width).map((at) => [Math.floor(at / width), at % width]);
}

/** For each window, `code` of the position of its first maximum. */
function winners(node: NodeOf<'maxPoolGrad'>, code: (tap: Pair) => number, count: number): Node {
  const { window, strides, pads } = node;
  const [x, dy] = node.inputs;
  const padded = pad(x, [0, pads[0], pads[2], 0], [0, pads[1], pads[3], 0], -Infinity);
  const maxima = pool('max', x, node);
  const first = positions(window).reduceRight(
    (later, tap) => {
      const values = slice(padded, [0, ...tap, 0], dy.shape, [1, ...strides, 1]);
      return select(equal(values, maxima), code(tap), later);
    },
    scalar(count, 'int32'),
  );
  return barrier(convert(first, count < 256 ? 'uint8' : 'int32'));
}

/**
 * XLA scatters a max-pool's gradient with atomics. Here each pixel instead looks at the few windows
 * that cover it, which is elementwise, fuses with what follows, and adds in a fixed order.
 */
export function gatherMaxPoolGrad(node: Node): Node | undefined {
  if (node.op !== 'maxPoolGrad') return undefined;
  const { window, strides, pads } = node;
  const [, dy] = node.inputs;
  const [count, height, width, channels] = node.shape;
  const overlaps = [0, 1].map((axis) => Math.ceil(window[axis] / strides[axis]));
  const [reachY, reachX] = overlaps.map((overlap, axis) => overlap * strides[axis]);
  const code = ([y, x]: Pair): number => y * reachX + x;
  const winner = winners(node, code, reachY * reachX);

  // The padded image is cut into cells of one stride. A window starts at each of the first cells.
  const rows = Math.max(Math.ceil((pads[0] + height) / strides[0]), dy.shape[1] + overlaps[0] - 1);
  const columns = Math.max(
    Math.ceil((pads[2] + width) / strides[1]),
    dy.shape[2] + overlaps[1] - 1,
  );
  const terms = positions(overlaps).map(([up, left]) => {
    const after = [0, rows - up - dy.shape[1], columns - left - dy.shape[2], 0];
    const byCell = (x: Node): Node =>
      reshape(pad(x, [0, up, left, 0], after), [count, rows, 1, columns, 1, channels]);
    const codes = positions(strides).map(([y, x]) =>
      code([up * strides[0] + y, left * strides[1] + x]),
    );
    const own = constant(Int32Array.from(codes), {
      dtype: 'int32',
      shape: [strides[0], 1, strides[1], 1],
    });
    return select(equal(convert(byCell(winner), 'int32'), own), byCell(dy), 0);
  });
  const cells = broadcast(terms.reduce(add), [
    count,
    rows,
    strides[0],
    columns,
    strides[1],
    channels,
  ]);
  const padded = reshape(cells, [count, rows * strides[0], columns * strides[1], channels]);
  return slice(padded, [0, pads[0], pads[2], 0], node.shape);
}
