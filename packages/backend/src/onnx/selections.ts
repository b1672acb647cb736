// ONNX Runtime's comparison and selection are several times slower than its arithmetic.
import { convert, mul, ramp, reshape, sameShape, scaleShift, sizeOf } from '../graph/index.js';
import { unary, uniformValue, type Comparison, type Node } from '../graph/index.js';
import { DATA_TYPES } from './model-builder.js';
import { native } from './native.js';

/** A slope that takes the smallest normal float32 to 1, so a ramp with it is a step. */
export const STEEP = 2 ** 126;

export function gateByProduct(x: Node): Node | undefined {
  if (x.op !== 'reluGate') return undefined;
  const [dy, before, scale, shift] = x.inputs;
  return mul(dy, ramp(scaleShift(before, scale, shift, true), STEEP, 0));
}

/** The gradient of tfjs's own ReLU, which is x where that is NaN, and else x > 0. */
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

/** All of x or zeros, by one condition. `Trilu` copies and clears, where `Where` takes three passes. */
export function switchByTriangle(x: Node): Node | undefined {
  if (x.op !== 'select' || x.dtype !== 'float32' || sizeOf(x.shape) < LARGE) return undefined;
  const [condition, values, otherwise] = x.inputs;
  if (sizeOf(condition.shape) > 1 || !Object.is(uniformValue(otherwise), 0)) return undefined;
  const size = sizeOf(x.shape);
  if (sizeOf(values.shape) !== size) return undefined;
  // Of one row, the upper triangle starts at this column.
  const column = mul(convert(unary('not', reshape(condition, [])), 'int32'), size);
  const start = native(
    { type: 'Cast', attributes: { to: DATA_TYPES.int64 } },
    [column],
    [],
    'int64',
  );
  return reshape(
    native({ type: 'Trilu' }, [reshape(values, [1, size]), start], [1, size]),
    x.shape,
  );
}
