// Any node takes ONNX Runtime some microseconds, and a quarter of a training step's would only reshape.
import { constant, sameShape, type Node } from '../graph/index.js';
import { CONTRIB_DOMAIN as domain } from './model-builder.js';
import { native } from './native.js';

/** The matrix that `x` reshapes, if its rows stay as they are. */
function matrixOf(x: Node): Node | undefined {
  const [matrix] = x.inputs;
  const keepsRows = x.op === 'reshape' && sameShape(matrix.shape.slice(1), x.shape.slice(-1));
  return keepsRows && x.shape.length > 2 ? matrix : undefined;
}

/** Gathers rows by a table that has the result's shape already. */
export function gatherInShape(x: Node): Node | undefined {
  const matrix = matrixOf(x);
  if (matrix?.op !== 'gather' || matrix.axis !== 0) return undefined;
  const [rows, indices] = matrix.inputs;
  const table = indices.op === 'reshape' ? indices.inputs[0] : indices;
  if (table.op !== 'constant') return undefined;
  const shaped = constant(table.values, { dtype: table.dtype, shape: x.shape.slice(0, -1) });
  return native({ type: 'Gather' }, [rows, shaped], x.shape, x.dtype);
}

/** Multiplies the pixels of a map by a matrix, with no matrix of pixels in between. */
export function multiplyInShape(x: Node): Node | undefined {
  const matrix = matrixOf(x);
  if (matrix?.op !== 'matmul' || matrix.transposeA) return undefined;
  const [pixels, weights] = matrix.inputs;
  const [map] = pixels.op === 'reshape' ? pixels.inputs : [];
  if (!map || !sameShape(map.shape.slice(0, -1), x.shape.slice(0, -1))) return undefined;
  const attributes = { transB: +matrix.transposeB };
  return native({ domain, type: 'FusedMatMul', attributes }, [map, weights], x.shape);
}
