import { add, convert, floats, mul } from '../../graph/index.js';
import type { Node, Shape } from '../../graph/index.js';
import { inNchw } from '../channels-first.js';
import { CONTRIB_DOMAIN as domain, type Attributes } from '../model-builder.js';
import { native } from '../native.js';
import { dequantiseLinear, quantiseLinear, scaleAndZero } from './levels.js';
import type { IntegerWeights } from './weights.js';

/** The zero of a grid, and the step of its first channel. */
export type Scale = readonly [step: number, zero: number];
export type Operand = readonly [bytes: Node, ...Scale];

/** The operators on NHWC bytes. */
export interface IntegerOperators {
  conv(operands: readonly Node[], attributes: Attributes, shape: Shape): Node;
  maxPool(bytes: Node, attributes: Attributes, shape: Shape): Node;
  add(operands: readonly Operand[], result: Scale): Node;
  /** Float32 rows times a matrix, plus a bias. The rows are rounded within their own range. */
  product(rows: Node, matrix: IntegerWeights, bias: Float32Array): Node;
}

const productShape = (rows: Node, { weights }: IntegerWeights): Shape => [
  rows.shape[0],
  weights.shape[1],
];

/** ONNX Runtime's own, which work in NHWC and in one pass each. */
export const NATIVE_OPERATORS: IntegerOperators = {
  conv(operands, window, shape) {
    const attributes = { ...window, channels_last: 1 };
    return native({ domain, type: 'QLinearConv', attributes }, operands, shape, 'uint8');
  },
  maxPool: (bytes, attributes, shape) =>
    native({ domain, type: 'NhwcMaxPool', attributes }, [bytes], shape, 'uint8'),
  add(operands, result) {
    const inputs = operands.flatMap(([bytes, ...scale]) => [bytes, ...scaleAndZero(...scale)]);
    const operator = { domain, type: 'QLinearAdd' };
    return native(operator, [...inputs, ...scaleAndZero(...result)], inputs[0].shape, 'uint8');
  },
  product(rows, matrix, bias) {
    const operands = [rows, matrix.weights, matrix.steps, matrix.zero, floats(bias)];
    return native({ domain, type: 'DynamicQuantizeMatMul' }, operands, productShape(rows, matrix));
  },
};

/** The same arithmetic in the operators of the ONNX standard, in patterns that runtimes fuse. */
export const STANDARD_OPERATORS: IntegerOperators = {
  conv: (operands, attributes, shape) =>
    inNchw({ type: 'QLinearConv', attributes }, operands, shape),
  maxPool: (bytes, attributes, shape) => inNchw({ type: 'MaxPool', attributes }, [bytes], shape),
  add(operands, result) {
    const [a, b] = operands.map((operand) => dequantiseLinear(...operand));
    return quantiseLinear(add(a, b), ...result);
  },
  product(rows, matrix, bias) {
    const part = (output: number, shape: Shape, dtype: Node['dtype']): Node =>
      native({ type: 'DynamicQuantizeLinear', output: [output, 3] }, [rows], shape, dtype);
    const operands = [
      part(0, rows.shape, 'uint8'),
      matrix.weights,
      part(2, [], 'uint8'),
      matrix.zero,
    ];
    const sums = native({ type: 'MatMulInteger' }, operands, productShape(rows, matrix), 'int32');
    const steps = mul(part(1, [], 'float32'), matrix.steps);
    return add(mul(convert(sums, 'float32'), steps), floats(bias));
  },
};
