import {
  binary,
  broadcast,
  convert,
  sameShape,
  fill,
  matmul,
  mul,
  node,
  ramp,
  range,
  reduce,
  reshape,
  scaleShift,
  sizeOf,
  uniformValue,
  type Comparison,
  type Node,
} from '../graph/index.js';

/** A slope that takes the smallest normal float32 to 1, so a ramp with it is a step. */
export const STEEP = 2 ** 126;

/** ONNX Runtime's comparison and selection are several times slower than its arithmetic. */
export function gateByProduct(x: Node): Node | undefined {
  if (x.op !== 'reluGate') return undefined;
  const [dy, before, scale, shift] = x.inputs;
  return mul(dy, ramp(scaleShift(before, scale, shift, true), STEEP, 0));
}

/** Likewise for the gradient of tfjs's own ReLU, which is x where that is NaN, and else x > 0. */
export function stepByRamp(x: Node): Node | undefined {
  if (x.op !== 'select' || x.dtype !== 'float32') return undefined;
  const [condition, values, step] = x.inputs;
  const [isNumber] = condition.op === 'unary' ? condition.inputs : [];
  const [isPositive] = step.op === 'convert' ? step.inputs : [];
  const compares = (test: Node | undefined, fn: Comparison, left: (a: Node) => boolean): boolean =>
    test?.op === 'compare' && test.fn === fn && left(test.inputs[0]) && test.inputs[1] === values;
  const isStep =
    sameShape(values.shape, x.shape) &&
    compares(isNumber, 'equal', (a) => a === values) &&
    compares(isPositive, 'less', (a) => uniformValue(a) === 0);
  return isStep ? ramp(values, STEEP, 0) : undefined;
}

const LARGE = 4096;
const WIDE_ROW = 2048;

/** Sums over leading axes as a product with ones, on rows made wide enough to stream. */
export function sumByProduct(x: Node): Node | undefined {
  if (x.op !== 'reduce' || x.fn !== 'sum' || x.dtype !== 'float32') return undefined;
  const [terms] = x.inputs;
  const [size, kept] = [sizeOf(terms.shape), sizeOf(x.shape)];
  const isLeading = range(Math.max(...x.axes)).every(
    (axis) => x.axes.includes(axis) || terms.shape[axis] === 1,
  );
  if (!isLeading || size < LARGE) return undefined;
  let rows = size / kept;
  for (const factor of [2, 3, 5, 7]) {
    while (rows % factor === 0 && size / rows < WIDE_ROW && rows > 4 * factor) rows /= factor;
  }
  if (kept === 1) {
    // ONNX Runtime's sum along a row is vector code. One long run of it would lose digits.
    if (rows === 1 || rows === size) return undefined;
    return reshape(
      reduce('sum', reduce('sum', reshape(terms, [rows, size / rows]), [1]), [0]),
      x.shape,
    );
  }
  const ones = fill(1, { dtype: x.dtype, shape: [1, rows] });
  const partial = matmul(ones, reshape(terms, [rows, size / rows]));
  return reshape(reduce('sum', reshape(partial, [size / rows / kept, kept]), [0]), x.shape);
}

/** ONNX Runtime loops over the last axis, so a last axis of length 1 costs a call per element. */
export function flattenColumns(x: Node): Node | undefined {
  const isElementwise = x.op === 'binary' || x.op === 'compare' || x.op === 'select';
  if (!isElementwise || x.shape.length < 2 || x.shape.at(-1) !== 1) return undefined;
  const trimmed = x.inputs.map((operand) => reshape(operand, operand.shape.slice(0, -1)));
  return reshape(node(x, trimmed, { dtype: x.dtype, shape: x.shape.slice(0, -1) }), x.shape);
}

const NARROW_ROW = 16;

/** Likewise for a few channels: it repeats the vector, and works on whole image rows. */
export function widenRows(x: Node): Node | undefined {
  if (x.op !== 'binary' || x.shape.length < 3 || sizeOf(x.shape) < LARGE) return undefined;
  const [image, vector] = x.inputs;
  const [width, channels] = x.shape.slice(-2);
  const isNarrow = channels > 1 && channels < NARROW_ROW && sameShape(vector.shape, [channels]);
  if (!isNarrow || !sameShape(image.shape, x.shape)) return undefined;
  const row = reshape(broadcast(vector, [width, channels]), [width * channels]);
  const rows = reshape(image, [sizeOf(x.shape.slice(0, -2)), width * channels]);
  return reshape(binary(x.fn, rows, row), x.shape);
}

/** Bytes count as int32 in tfjs, and need not become so on their way to float32. */
export function convertBytesOnce(x: Node): Node | undefined {
  const [wide] = x.inputs;
  if (x.op !== 'convert' || wide.op !== 'convert' || wide.dtype !== 'int32') return undefined;
  return wide.inputs[0].dtype === 'uint8' ? convert(wide.inputs[0], x.dtype) : undefined;
}
