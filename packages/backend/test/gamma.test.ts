import * as tf from '@tensorflow/tfjs-core';
import { describe, expect, test } from 'vitest';
import { jit, useBackend } from '@oodseg/backend';
import { dirichletLoss, evidentialLoss, priorNetworkLoss } from '@oodseg/losses';
import { conv2d, digamma, lgamma } from '@oodseg/ops';
import { GAMMA_TOLERANCE, gammaErrors, lgammaDerivatives } from '#testing/gamma-errors';
import { scaledError, seededValues } from '#testing/gradients';
import { useJaxlib } from './xla/jaxlib.js';

async function expectAccurateGamma(backend: string): Promise<void> {
  await useBackend(backend);
  const program = jit(lgammaDerivatives);
  expect(Math.max(...(await gammaErrors(program)))).toBeLessThan(GAMMA_TOLERANCE);
  program.dispose();
}

test('lgamma and its derivatives keep their accuracy on onnx', () => expectAccurateGamma('onnx'));

describe('on XLA', () => {
  useJaxlib();

  test('lgamma and its derivatives keep their accuracy', () => expectAccurateGamma('jaxlib'));

  const labels = () => tf.tensor3d([0, 1, 2, 3, 2, 1], [1, 2, 3], 'int32');
  test.for<[string, (x: tf.Tensor4D) => tf.Scalar]>([
    ['lgamma', (x) => tf.sum(lgamma(x))],
    ['digamma', (x) => tf.sum(digamma(x))],
    ['dirichletLoss', (x) => dirichletLoss(x, labels())],
    ['priorNetworkLoss', (x) => priorNetworkLoss(x, labels())],
    ['evidentialLoss', (x) => evidentialLoss(x, labels())],
  ])('%s stays in float32 between bfloat16 convolutions', async ([, loss]) => {
    // These have 8 bits and the filter is the identity, so the convolution itself rounds nothing.
    const values = seededValues(24, 1).map((x) => Math.round(120 * x + 128) / 32);
    const valueOn = async (backend: string, precision: 'float32' | 'bfloat16') => {
      await useBackend(backend);
      const step = (x: tf.Tensor4D, filter: tf.Tensor4D) =>
        tf.valueAndGrad((w: tf.Tensor4D) => loss(conv2d(x, w)))(filter);
      const program = jit(step, { precision });
      const { value } = program(
        tf.tensor4d(values, [1, 2, 3, 4]),
        tf.reshape(tf.eye(4), [1, 1, 4, 4]),
      );
      const result = await value.data();
      program.dispose();
      return result;
    };
    const exact = await valueOn('cpu', 'float32');
    expect(scaledError(await valueOn('jaxlib', 'bfloat16'), exact)).toBeLessThan(5e-6);
  });
});
