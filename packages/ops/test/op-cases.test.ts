import '@tensorflow/tfjs-backend-cpu';
import '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { gradientError, scaledError } from '#testing/gradients';
import { OP_CASES, runOpCase, type OpResult } from '#testing/op-cases';
import goldens from './fixtures/op-cases.json' with { type: 'json' };

const pytorch: Record<string, OpResult> = goldens;

test('every case has a PyTorch twin', () => {
  expect(OP_CASES.map(({ name }) => name)).toEqual(Object.keys(pytorch));
});

// wasm has no convolution gradients.
describe.each([
  { backend: 'cpu', gradients: true },
  { backend: 'wasm', gradients: false },
])('on $backend', ({ backend, gradients }) => {
  beforeAll(async () => expect(await tf.setBackend(backend)).toBe(true));

  test.each(OP_CASES)('$name matches PyTorch and leaks nothing', async (opCase) => {
    const before = tf.memory().numTensors;
    const actual = await runOpCase(opCase, { gradients });
    const expected = pytorch[opCase.name];
    expect(actual.shape).toEqual(expected.shape);
    expect(scaledError(actual.value, expected.value)).toBeLessThan(2e-6);
    for (const [at, gradient] of gradients ? expected.gradients.entries() : []) {
      expect(scaledError(actual.gradients[at], gradient)).toBeLessThan(5e-6);
    }
    expect(tf.memory().numTensors).toBe(before);
  });
});

describe('finite differences', () => {
  beforeAll(() => tf.setBackend('cpu'));
  const trueGradients = OP_CASES.filter(
    ({ name, differentiable }) => differentiable && !/stopGradient|ties/.test(name),
  );

  test.each(trueGradients)('$name', ({ name, run, inputs }) => {
    // Steps must not cross a kink.
    const step = /maxPool|relu/.test(name) ? 2 ** -12 : 1e-2;
    expect(tf.tidy(() => gradientError(run, inputs(), step))).toBeLessThan(2e-3);
  });
});
