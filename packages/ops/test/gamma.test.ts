import '@tensorflow/tfjs-backend-cpu';
import '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { digamma, evidence, lgamma, MAX_EVIDENCE } from '@oodseg/ops';
import { GAMMA_TOLERANCE, gammaErrors } from '#testing/gamma-errors';

describe.each(['cpu', 'wasm'])('on %s', (backend) => {
  beforeAll(async () => expect(await tf.setBackend(backend)).toBe(true));

  test('lgamma and its two derivatives keep their relative accuracy from 1e-3 to 1e6', async () => {
    expect(Math.max(...(await gammaErrors()))).toBeLessThan(GAMMA_TOLERANCE);
  });

  test('known values, whole numbers, and NaN outside the domain', () => {
    expect(lgamma(tf.scalar(0.5)).arraySync()).toBeCloseTo(0.572365, 5);
    expect(digamma(tf.scalar(1)).arraySync()).toBeCloseTo(-0.577216, 5);
    expect(lgamma(tf.scalar(6, 'int32')).arraySync()).toBeCloseTo(Math.log(120), 5);
    for (const f of [lgamma, digamma]) {
      expect(f(tf.tensor1d([0, -0.25, -3, NaN])).arraySync()).toEqual(Array(4).fill(NaN));
    }
  });

  test('bounded evidence is near exp(s), stops at its cap, and has finite gradients', () => {
    const logits = tf.tensor1d([-1e30, -20, 0, 1e30]);
    const [least, small, one, most] = evidence(logits, 'bounded').arraySync();
    expect(least).toBeLessThan(1e-30);
    tf.test_util.expectArraysClose(
      [small / Math.exp(-20), one, most],
      [1, 0.999, MAX_EVIDENCE],
      1e-4,
    );
    for (const activation of ['bounded', 'softplus'] as const) {
      const slopes = tf
        .grad((s) => evidence(s, activation))(logits)
        .dataSync();
      expect(slopes.every(Number.isFinite)).toBe(true);
    }
    expect(() => evidence(logits, 'relu' as never)).toThrow(/bounded or softplus/);
  });
});
