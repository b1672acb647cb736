import { matmul, transpose, type Node } from '../graph/index.js';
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

/** A batch of products with a transposed operand as one operator, which the standard lacks. */
export function transposeInProduct(x: Node): Node | undefined {
  if (x.op !== 'matmul' || x.shape.length === 2 || !(x.transposeA || x.transposeB))
    return undefined;
  if (x.inputs.some(({ op }) => op === 'broadcast')) return undefined;
  const attributes = { transA: +x.transposeA, transB: +x.transposeB };
  return native({ domain, type: 'FusedMatMul', attributes }, x.inputs, x.shape);
}
