import { matmul, reduce, reshape, sizeOf, transpose, type Node } from '../graph/index.js';
import { CONTRIB_DOMAIN as domain } from './model-builder.js';
import { native } from './native.js';

/** Below this many terms in each sum, transposing the result costs more than is saved. */
const LONG_SUM = 256;
/** The rows that the product kernel needs to run at full speed. */
const FULL_KERNEL = 16;

/**
 * Aᵀ · B as (Bᵀ · A)ᵀ where B is the narrower. A filter's gradient is such a product, and ONNX
 * Runtime transposes a left operand far more slowly than it packs a right one.
 */
export function narrowOnTheLeft(x: Node): Node | undefined {
  if (x.op !== 'matmul' || !x.transposeA || x.transposeB) return undefined;
  const [a, b] = x.inputs;
  const [rows, columns] = x.shape.slice(-2);
  if (a.shape[a.shape.length - 2] < LONG_SUM || rows < 2 * columns || columns < FULL_KERNEL)
    return undefined;
  return transpose(matmul(b, a, { transposeA: true }), x.shape.length === 2 ? [1, 0] : [0, 2, 1]);
}

const MOST_PARTS = 16;
/** A part's rows must outnumber its result's by this much, or adding the parts up costs too much. */
const ROWS_PER_RESULT_ROW = 8;

/**
 * Aᵀ · B as a sum over runs of rows. ONNX Runtime shares one product out by its result, so that
 * every thread reads the whole of an operand; this way each has rows of its own.
 */
export function splitLongSum(x: Node): Node | undefined {
  if (x.op !== 'matmul' || x.shape.length !== 2 || !x.transposeA || x.transposeB) return undefined;
  const [rows] = x.inputs[0].shape;
  const leastRows = Math.max(LONG_SUM, ROWS_PER_RESULT_ROW * Math.min(...x.shape));
  let parts = MOST_PARTS;
  while (parts > 1 && (rows % parts !== 0 || rows / parts < leastRows)) parts /= 2;
  if (parts === 1) return undefined;
  const [a, b] = x.inputs.map((whole) => reshape(whole, [parts, rows / parts, whole.shape[1]]));
  const products = reshape(matmul(a, b, { transposeA: true }), [parts, sizeOf(x.shape)]);
  return reshape(reduce('sum', products, [0]), x.shape);
}

/** A batch of products with a transposed operand as one operator, which the standard lacks. */
export function transposeInProduct(x: Node): Node | undefined {
  if (x.op !== 'matmul' || x.shape.length === 2 || !(x.transposeA || x.transposeB))
    return undefined;
  if (x.inputs.some(({ op }) => op === 'broadcast')) return undefined;
  const attributes = { transA: +x.transposeA, transB: +x.transposeB };
  return native({ domain, type: 'FusedMatMul', attributes }, x.inputs, x.shape);
}
