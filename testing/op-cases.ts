import * as ops from '@oodseg/ops';
import * as tf from '@tensorflow/tfjs-core';
import { analyticGradients, seededTensor, type TensorFunction } from './gradients.js';

/** One call of an op. Nothing here needs Node or vitest, so the cases run in a browser too. */
export interface OpCase {
  readonly name: string;
  /** Makes the seeded inputs on the active backend. The caller owns them. */
  readonly inputs: () => tf.Tensor[];
  readonly run: TensorFunction;
  /** Whether it has a gradient, for every input. */
  readonly differentiable: boolean;
}

export interface OpResult {
  readonly shape: number[];
  readonly value: number[];
  /** Of `project(output)`, for each input. */
  readonly gradients: number[][];
}

type Map4D = tf.Tensor4D;
type Tokens = tf.Tensor3D;
type Vector = tf.Tensor1D;

/** A differentiable case. Its inputs have these shapes, and seeds from `firstSeed` up. */
export function opCase<Inputs extends tf.Tensor[]>(
  name: string,
  shapes: number[][],
  run: (...inputs: Inputs) => tf.Tensor,
  firstSeed = 1,
): OpCase {
  return {
    name,
    inputs: () => shapes.map((shape, index) => seededTensor(shape, index + firstSeed)),
    run: (...inputs) => run(...(inputs as Inputs)),
    differentiable: true,
  };
}

const MAP = [2, 5, 8, 2];
const CHANNELS = [2];

function convCase(name: string, filter: number[], options: ops.ConvOptions): OpCase {
  const input = [2, 5, 8, filter[2] * (options.groups ?? 1)];
  return opCase(`conv2d ${name}`, [input, filter], (x: Map4D, w: Map4D) =>
    ops.conv2d(x, w, options),
  );
}

function depthwiseCase(name: string, filter: number[], options: ops.ConvOptions): OpCase {
  return opCase(`depthwiseConv2d ${name}`, [MAP, filter], (x: Map4D, w: Map4D) =>
    ops.depthwiseConv2d(x, w, options),
  );
}

function mapCase(name: string, run: (x: Map4D) => tf.Tensor): OpCase {
  return opCase(name, [MAP], run);
}

function affineCase(name: string, run: (x: Map4D, a: Vector, b: Vector) => tf.Tensor): OpCase {
  return opCase(name, [MAP, CHANNELS, CHANNELS], run);
}

function attentionCase(name: string, queries: number[], keys: number[], heads: number): OpCase {
  return opCase(`attention ${name}`, [queries, keys, keys], (q: Tokens, k: Tokens, v: Tokens) =>
    ops.attention(tf.mul(q, 3), k, v, { heads }),
  );
}

function noiseCase(name: string, run: (seed: tf.Scalar) => tf.Tensor): OpCase {
  return {
    name,
    inputs: () => [tf.scalar(-123456789, 'int32')],
    run: (seed) => run(seed as tf.Scalar),
    differentiable: false,
  };
}

/** `reference/golden/ops.py` has a PyTorch twin of each case, under the same name. */
export const OP_CASES: readonly OpCase[] = [
  convCase('3x3', [3, 3, 2, 3], {}),
  convCase('1x1', [1, 1, 2, 3], {}),
  convCase('1x1 stride 2', [1, 1, 2, 3], { strides: 2 }),
  convCase('3x3 stride 2', [3, 3, 2, 3], { strides: 2 }),
  convCase('7x7 stride 2', [7, 7, 3, 2], { strides: 2 }),
  convCase('3x3 stride 2 same', [3, 3, 2, 3], { strides: 2, padding: 'same' }),
  convCase('2x3 valid, unequal strides', [2, 3, 2, 3], { strides: [2, 3], padding: 'valid' }),
  convCase('uneven pads', [3, 2, 2, 3], { padding: [0, 2, 3, 1] }),
  convCase('dilation 2', [3, 3, 2, 3], { dilations: 2 }),
  convCase('dilation 6', [3, 3, 2, 3], { dilations: 6 }),
  convCase('unequal dilations, stride 2', [3, 3, 2, 3], { dilations: [2, 3], strides: 2 }),
  convCase('2 groups', [3, 3, 2, 6], { groups: 2, strides: 2 }),
  depthwiseCase('3x3', [3, 3, 2, 1], {}),
  depthwiseCase('5x5 stride 2, multiplier 2', [5, 5, 2, 2], { strides: 2 }),
  depthwiseCase('unequal strides', [3, 3, 2, 1], { strides: [1, 2] }),
  depthwiseCase('dilation 2', [3, 3, 2, 1], { dilations: 2 }),
  mapCase('maxPool 3x3 stride 2', (x) => ops.maxPool(x, { window: 3, strides: 2, padding: 1 })),
  mapCase('maxPool 2x3', (x) => ops.maxPool(x, { window: [2, 3] })),
  mapCase('maxPool below zero', (x) =>
    ops.maxPool(tf.sub(x, 2), { window: 3, strides: 1, padding: 1 }),
  ),
  mapCase('maxPool with ties', (x) => {
    // Exactly ±1, with the gradient of x.
    const signs = tf.add<Map4D>(tf.sub(x, ops.stopGradient(x)), tf.sign(x));
    return ops.maxPool(signs, { window: 3, strides: 2, padding: 1 });
  }),
  mapCase('avgPool 2x2', (x) => ops.avgPool(x, { window: 2 })),
  mapCase('avgPool 3x3 padded', (x) => ops.avgPool(x, { window: 3, strides: 2, padding: 1 })),
  mapCase('adaptiveAvgPool overlapping', (x) => ops.adaptiveAvgPool(x, [2, 3])),
  mapCase('adaptiveAvgPool global', (x) => ops.adaptiveAvgPool(x, [1, 1])),
  mapCase('adaptiveAvgPool finer than the map', (x) => ops.adaptiveAvgPool(x, [8, 11])),
  mapCase('resizeBilinear 2x', (x) => ops.resizeBilinear(x, [10, 16])),
  mapCase('resizeBilinear up', (x) => ops.resizeBilinear(x, [9, 11])),
  mapCase('resizeBilinear down', (x) => ops.resizeBilinear(x, [2, 3])),
  mapCase('resizeBilinear one axis', (x) => ops.resizeBilinear(x, [5, 13])),
  opCase('resizeBilinear of one pixel', [[2, 1, 1, 3]], (x: Map4D) =>
    ops.resizeBilinear(x, [3, 4]),
  ),
  mapCase('resizeBicubic up and down', (x) => ops.resizeBicubic(x, [9, 3])),
  mapCase('resizeNearest up', (x) => ops.resizeNearest(x, [7, 11])),
  mapCase('resizeNearest down', (x) => ops.resizeNearest(x, [2, 3])),
  mapCase('channelMoments', (x) => tf.stack(Object.values(ops.channelMoments(x)))),
  mapCase('channelMoments variance alone', (x) => ops.channelMoments(x).variance),
  affineCase('scaleShift', (x, scale, shift) => ops.scaleShift(x, scale, shift)),
  affineCase('scaleShift relu', (x, scale, shift) =>
    ops.scaleShift(x, scale, tf.mul(shift, 0.1), { relu: true }),
  ),
  affineCase('batchNorm', (x, gamma, beta) => ops.batchNorm(tf.add(x, 2), gamma, beta)),
  affineCase('batchNorm relu', (x, gamma, beta) =>
    ops.batchNorm(x, gamma, tf.mul(beta, 0.1), { relu: true }),
  ),
  affineCase('batchNorm with given moments', (x, gamma, beta) =>
    ops.batchNorm(x, gamma, beta, { moments: { mean: beta, variance: tf.exp(gamma) } }),
  ),
  opCase('layerNorm', [[2, 3, 10], [10], [10]], (x: tf.Tensor, gamma: Vector, beta: Vector) =>
    ops.layerNorm(tf.add(x, 2), gamma, beta, { epsilon: 0.01 }),
  ),
  mapCase('gelu', (x) => ops.gelu(tf.mul(x, 4))),
  attentionCase('of 2 heads', [2, 5, 8], [2, 5, 8], 2),
  attentionCase('to other tokens', [1, 2, 9], [1, 7, 9], 3),
  mapCase('stopGradient', (x) => tf.mul(x, ops.stopGradient(x))),
  mapCase('dropout', (x) => ops.dropout(x, 0.25, 7)),
  // From 0.05 to 20, which crosses each of their branches.
  mapCase('lgamma', (x) => ops.lgamma(tf.exp(tf.mul(x, 3)))),
  mapCase('digamma', (x) => ops.digamma(tf.exp(tf.mul(x, 3)))),
  mapCase('evidence bounded', (x) => ops.evidence(tf.mul(x, 8), 'bounded')),
  mapCase('evidence softplus', (x) => ops.evidence(tf.mul(x, 8), 'softplus')),
  opCase('normalKl', [MAP, MAP], (mean: Map4D, v: Map4D) => ops.normalKl(mean, v)),
  noiseCase('uniformNoise', (seed) => ops.uniformNoise([3, 5, 2], seed)),
  noiseCase('normalNoise', (seed) => ops.normalNoise([3, 5, 2], seed)),
];

/**
 * Runs a case on the active backend and reads the results, as plain data. `compile` can wrap the
 * computation, as `jit` does.
 */
export async function runOpCase(
  { inputs, run, differentiable }: OpCase,
  options: {
    gradients?: boolean;
    compile?: (f: (...xs: tf.Tensor[]) => tf.Tensor[]) => (...xs: tf.Tensor[]) => tf.Tensor[];
  } = {},
): Promise<OpResult> {
  const { gradients = true, compile = (f) => f } = options;
  const compute = (...xs: tf.Tensor[]): tf.Tensor[] => [
    run(...xs),
    ...(gradients && differentiable ? analyticGradients(run, xs) : []),
  ];
  const tensors = inputs();
  const outputs = tf.tidy(() => compile(compute)(...tensors));
  const [value, ...grads] = await Promise.all(outputs.map(async (t) => [...(await t.data())]));
  tf.dispose([tensors, outputs]);
  return { shape: outputs[0].shape, value, gradients: grads };
}
