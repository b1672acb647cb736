// Convolutions with the normalisation and ReLU before them, alone and in dense blocks.
import { DenseBlock } from '@oodseg/backbones';
import { channelMoments, conv2d, scaleShift, type ConvOptions } from '@oodseg/ops';
import { Adam } from '@oodseg/train';
import * as tf from '@tensorflow/tfjs-core';
import { analyticGradients, project } from '../gradients.js';
import { exact, type FusedCase } from './fused-case.js';

function unit(name: string, input: number[], filter: number[], options?: ConvOptions): FusedCase {
  const f = (...inputs: tf.Tensor[]): tf.Tensor4D => {
    const [x, scale, shift, w] = inputs as [tf.Tensor4D, tf.Tensor1D, tf.Tensor1D, tf.Tensor4D];
    return conv2d(scaleShift(x, scale, shift, { relu: true }), w, options);
  };
  return {
    name,
    kernels: { conv: 2 },
    tolerance: 0.01,
    create: () => ({
      inputs: [input, [input[3]], [input[3]], filter].map((shape, at) => exact(shape, at + 1)),
      run: (...xs) => [
        f(...xs),
        ...Object.values(channelMoments(f(...xs))),
        ...analyticGradients(f, xs),
      ],
    }),
  };
}

function denseBlock(name: string, shape: number[], depth: number, training: boolean): FusedCase {
  return {
    name,
    kernels: training ? { conv: 4 * depth } : { conv: 2 * depth, vectors: 0 },
    tolerance: training ? 0.03 : 0.01,
    create() {
      const block = new DenseBlock({ name: 'block', depth, growth: 32, seed: 1 });
      block.build(shape);
      const x = tf.tidy(() => tf.variable(exact(shape, 1)));
      const apply = (): tf.Tensor => block.call(x, { training }) as tf.Tensor;
      const weights = block.weights.map((weight) => weight.read() as tf.Variable);
      // A ReLU that rounding flips changes a gradient by a whole term, so here they stay open.
      for (const beta of training ? weights.filter(({ name }) => name.includes('beta')) : []) {
        tf.tidy(() => beta.assign(tf.fill(beta.shape, 4)));
      }
      const trained = [x, ...weights.filter(({ trainable }) => trainable)];
      const parameters = trained.map(
        (variable) => [variable.name, { variable, rateScale: 1 }] as const,
      );
      const options = { beta1: 0.5, beta2: 0.9, epsilon: 1, weightDecay: 0.01, amsgrad: true };
      const adam = new Adam(new Map(parameters), options);
      const state = [x, ...weights, ...adam.variables().values()];
      // Moments that start at zero would not show whether they are read.
      tf.tidy(() => adam.variables().forEach((moment) => moment.assign(tf.onesLike(moment))));
      return {
        inputs: [adam.coefficients(1, 0.1)],
        run(coefficients) {
          if (!training) return [apply()];
          const { grads } = tf.variableGrads(
            () => tf.mul<tf.Scalar>(project(tf.square(apply())), 0.01),
            trained,
          );
          adam.update(grads, coefficients as tf.Tensor1D);
          return [];
        },
        state: training ? state : [],
        dispose: () => tf.dispose(state),
      };
    },
  };
}

/** Each new chunk passes through another op, as under dropout, so no kernel can write it in place. */
function growingMap(): FusedCase {
  const f = (x: tf.Tensor, ...filters: tf.Tensor[]): tf.Tensor =>
    filters.reduce((map, filter) => {
      const scale = exact(map.shape.slice(3), 9) as tf.Tensor1D;
      const activated = scaleShift(map as tf.Tensor4D, scale, tf.add(scale, 4), { relu: true });
      const chunk = conv2d(activated, tf.mul<tf.Tensor4D>(filter, 1 / 64));
      return tf.concat([map, tf.sin(chunk)], 3);
    }, x);
  const shapes = [[1, 6, 7, 16], ...[16, 32, 48].map((channels) => [1, 1, channels, 16])];
  return {
    name: 'a map that grows by other ops',
    kernels: { conv: 6 },
    tolerance: 0.02,
    create: () => ({
      inputs: shapes.map((shape, at) => exact(shape, at + 1)),
      run: (...xs) => [f(xs[0], ...xs.slice(1)), ...analyticGradients(f, xs)],
    }),
  };
}

export const CONVOLUTION_CASES: readonly FusedCase[] = [
  unit('1×1 on ragged tiles', [3, 9, 11, 72], [1, 1, 72, 48]),
  unit('1×1 of 19 filters', [2, 8, 8, 128], [1, 1, 128, 19]),
  unit('1×1 of 256 filters', [1, 8, 8, 24], [1, 1, 24, 256]),
  unit('3×3', [2, 7, 13, 128], [3, 3, 128, 32]),
  unit('3×2, dilated and unevenly padded', [2, 9, 6, 136], [3, 2, 136, 16], {
    dilations: [2, 1],
    padding: 'same',
  }),
  denseBlock('a dense block in training', [2, 9, 10, 40], 3, true),
  denseBlock('a dense block in inference', [1, 9, 10, 40], 4, false),
  growingMap(),
];
