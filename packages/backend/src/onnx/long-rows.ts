// ONNX Runtime starts its loop anew for each row, so these rules make rows long.
import { binary, broadcast, fill, matmul, node, range, reduce, reshape } from '../graph/index.js';
import { sameShape, sizeOf, type Node, type NodeOf } from '../graph/index.js';

const LARGE = 4096;
/** From this size on, a pass is worth a few more nodes around it. */
const STREAMED = 2 ** 17;
const LONG_ROW = 2048;
const NARROW_ROW = 16;

/** Into how many long rows `size` values divide, if each is to hold whole runs of `channels`. */
function rowCount(size: number, channels: number): number {
  let rows = size / channels;
  for (const factor of [2, 3, 5, 7]) {
    while (rows % factor === 0 && size / rows < LONG_ROW && rows > 4 * factor) rows /= factor;
  }
  return rows;
}

/** Adds up rows, in a few runs if they are many, so that each thread reads what it has just written. */
function partialSums(terms: Node, rows: number): Node {
  const size = sizeOf(terms.shape);
  const divides = (runs: number): boolean => rows % runs === 0 && rows >= 32 * runs;
  const runs = size < STREAMED ? undefined : [8, 4, 2].find(divides);
  const [batch, length] = runs ? [[runs], rows / runs] : [[], rows];
  const ones = fill(1, { dtype: terms.dtype, shape: [...batch, 1, length] });
  return matmul(ones, reshape(terms, [...batch, length, size / rows]));
}

/** Sums over leading axes as a product with ones, on rows made long enough to stream. */
export function sumByProduct(x: Node): Node | undefined {
  if (x.op !== 'reduce' || x.fn !== 'sum' || x.dtype !== 'float32') return undefined;
  const [terms] = x.inputs;
  const [size, kept] = [sizeOf(terms.shape), sizeOf(x.shape)];
  const isLeading = range(Math.max(...x.axes)).every(
    (axis) => x.axes.includes(axis) || terms.shape[axis] === 1,
  );
  if (!isLeading || size < LARGE) return undefined;
  const rows = rowCount(size, kept);
  if (kept === 1) {
    // ONNX Runtime's sum along a row is vector code. One long run of it would lose digits.
    if (rows === 1 || rows === size) return undefined;
    return reshape(
      reduce('sum', reduce('sum', reshape(terms, [rows, size / rows]), [1]), [0]),
      x.shape,
    );
  }
  const partial = partialSums(terms, rows);
  const byChannel = reshape(partial, [sizeOf(partial.shape) / kept, kept]);
  return reshape(reduce('sum', byChannel, [0]), x.shape);
}

/** A last axis of length 1 costs a call per element. */
export function flattenColumns(x: Node): Node | undefined {
  const isElementwise = x.op === 'binary' || x.op === 'compare' || x.op === 'select';
  if (!isElementwise || x.shape.length < 2 || x.shape.at(-1) !== 1) return undefined;
  const trimmed = x.inputs.map((operand) => reshape(operand, operand.shape.slice(0, -1)));
  return reshape(node(x, trimmed, { dtype: x.dtype, shape: x.shape.slice(0, -1) }), x.shape);
}

/** Whether x combines a tensor with one value for each of its several channels. */
function isByChannel(x: Node): x is NodeOf<'binary'> {
  if (x.op !== 'binary' || x.shape.at(-1) === 1) return false;
  const [image, vector] = x.inputs;
  return sameShape(image.shape, x.shape) && sameShape(vector.shape, x.shape.slice(-1));
}

/** Arithmetic on a few channels repeats the vector, and works on whole image rows. */
export function widenRows(x: Node): Node | undefined {
  if (!isByChannel(x) || x.shape.length < 3 || sizeOf(x.shape) < LARGE) return undefined;
  const [image, vector] = x.inputs;
  const [width, channels] = x.shape.slice(-2);
  if (channels >= NARROW_ROW) return undefined;
  const row = reshape(broadcast(vector, [width, channels]), [width * channels]);
  const rows = reshape(image, [sizeOf(x.shape.slice(0, -2)), width * channels]);
  return reshape(binary(x.fn, rows, row), x.shape);
}

/** Likewise for more channels. Only for graphs in which no convolution would absorb the arithmetic. */
export function streamRows(x: Node): Node | undefined {
  if (!isByChannel(x) || x.shape.length !== 4 || sizeOf(x.shape) < STREAMED) return undefined;
  const [image, vector] = x.inputs;
  if (vector.shape[0] >= LONG_ROW / 4) return undefined;
  // Axes that both operands have in full count as one.
  return node(x, [image, broadcast(vector, x.shape.slice(2))], x);
}
