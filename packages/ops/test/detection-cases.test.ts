import '@tensorflow/tfjs-backend-cpu';
import '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { DETECTION_CASES } from '#testing/detection-cases';
import { gradientError, scaledError } from '#testing/gradients';
import { runOpCase, type OpResult } from '#testing/op-cases';
import goldens from './fixtures/detection-cases.json' with { type: 'json' };

const torchvision: Record<string, OpResult> = goldens;

test('every case has a torchvision twin', () => {
  expect(DETECTION_CASES.map(({ name }) => name)).toEqual(Object.keys(torchvision));
});

describe.each(['cpu', 'wasm'])('on %s', (backend) => {
  beforeAll(async () => expect(await tf.setBackend(backend)).toBe(true));

  test.each(DETECTION_CASES)('$name matches torchvision and leaks nothing', async (opCase) => {
    const before = tf.memory().numTensors;
    const actual = await runOpCase(opCase, { gradients: true });
    const expected = torchvision[opCase.name];
    expect(actual.shape).toEqual(expected.shape);
    expect(scaledError(actual.value, expected.value)).toBeLessThan(5e-6);
    for (const [at, gradient] of expected.gradients.entries()) {
      expect(scaledError(actual.gradients[at], gradient)).toBeLessThan(5e-6);
    }
    expect(tf.memory().numTensors).toBe(before);
  });
});

describe('finite differences', () => {
  beforeAll(() => tf.setBackend('cpu'));
  // The pyramid has too many cells to move one at a time; a property test covers its gradient.
  const small = DETECTION_CASES.filter(
    ({ name, differentiable }) => differentiable && name !== 'pyramidRoiAlign',
  );

  test.each(small)('$name', ({ run, inputs }) => {
    expect(tf.tidy(() => gradientError(run, inputs(), 2 ** -8))).toBeLessThan(2e-3);
  });
});
