import { add, convert, mul, scalar } from '../../graph/index.js';
import type { Node, Shape } from '../../graph/index.js';
import { inNchw } from '../channels-first.js';
import { CONTRIB_DOMAIN as domain, type Attributes } from '../model-builder.js';
import { native } from '../native.js';
import { dequantiseLinear, gridOver, quantiseLinear, scaleAndZero } from './levels.js';
import { signedZero, type IntegerMatrix } from './weights.js';

/** The step of a grid's first channel, and its zero. */
type Scale = readonly [step: number, zero: number];
export type Operand = readonly [bytes: Node, ...Scale];

const COMBINERS = { add: 'QLinearAdd', mul: 'QLinearMul' };

/** The operators on NHWC bytes. */
export interface IntegerOperators {
  conv(operands: readonly Node[], attributes: Attributes, shape: Shape): Node;
  maxPool(bytes: Node, attributes: Attributes, shape: Shape): Node;
  combine(fn: keyof typeof COMBINERS, operands: readonly Operand[], result: Scale): Node;
  /** Rows of bytes, less any `zero`, times a matrix, plus any `bias`. The result is float32. */
  product(bytes: Node, matrix: IntegerMatrix, offsets?: { zero: number; bias: Node }): Node;
  /** The same for float32 rows, which it rounds to the one grid that just holds them. */
  floatProduct(rows: Node, matrix: IntegerMatrix, bias?: Node): Node;
}

const productShape = (rows: Node, weights: Node): Shape => [rows.shape[0], weights.shape[1]];

function matMulInteger(operands: readonly Node[], steps: Node): Node {
  const shape = productShape(operands[0], operands[1]);
  return mul(
    convert(native({ type: 'MatMulInteger' }, operands, shape, 'int32'), 'float32'),
    steps,
  );
}

/** ONNX Runtime's own, which work in NHWC and in one pass each. */
export const NATIVE_OPERATORS: IntegerOperators = {
  conv(operands, window, shape) {
    const attributes = { ...window, channels_last: 1 };
    return native({ domain, type: 'QLinearConv', attributes }, operands, shape, 'uint8');
  },
  maxPool: (bytes, attributes, shape) =>
    native({ domain, type: 'NhwcMaxPool', attributes }, [bytes], shape, 'uint8'),
  combine(fn, operands, result) {
    const inputs = operands.flatMap(([bytes, ...scale]) => [bytes, ...scaleAndZero(...scale)]);
    const operator = { domain, type: COMBINERS[fn] };
    return native(operator, [...inputs, ...scaleAndZero(...result)], inputs[0].shape, 'uint8');
  },
  product(bytes, { weights, steps }, offsets) {
    const rest = offsets ? [scalar(offsets.zero, 'uint8'), signedZero(), offsets.bias] : [];
    const operands = [bytes, weights, scalar(1), steps, ...rest];
    return native({ domain, type: 'MatMulIntegerToFloat' }, operands, productShape(bytes, weights));
  },
  floatProduct(rows, { weights, steps }, bias) {
    const operands = [rows, weights, steps, ...(bias ? [signedZero(), bias] : [])];
    return native({ domain, type: 'DynamicQuantizeMatMul' }, operands, productShape(rows, weights));
  },
};

/** The same arithmetic in the operators of the ONNX standard, in patterns that runtimes fuse. */
export const STANDARD_OPERATORS: IntegerOperators = {
  conv: (operands, attributes, shape) =>
    inNchw({ type: 'QLinearConv', attributes }, operands, shape),
  maxPool: (bytes, attributes, shape) => inNchw({ type: 'MaxPool', attributes }, [bytes], shape),
  combine(fn, operands, result) {
    const [a, b] = operands.map((operand) => dequantiseLinear(...operand));
    return quantiseLinear({ add, mul }[fn](a, b), ...result);
  },
  product(bytes, { weights, steps }, offsets) {
    const zeros = offsets ? [scalar(offsets.zero, 'uint8')] : [];
    return add(matMulInteger([bytes, weights, ...zeros], steps), offsets?.bias ?? 0);
  },
  floatProduct(rows, { weights, steps }, bias) {
    const grid = gridOver(rows, [0, 1]);
    const zero = convert(grid.zeros, 'uint8');
    const bytes = native({ type: 'QuantizeLinear' }, [rows, grid.steps, zero], rows.shape, 'uint8');
    return add(matMulInteger([bytes, weights, zero], mul(grid.steps, steps)), bias ?? 0);
  },
};
