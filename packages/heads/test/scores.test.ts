import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '@oodseg/core';
import { maxProbability, maxSoftmaxScore, outlierProbability } from '@oodseg/heads';

const row = (pixels: number[][]) => tf.tensor4d([[pixels]]);
const read = (scores: tf.Tensor) => [...scores.dataSync()];

test('worked values', () => {
  const logits = row([
    [2, 0, -1],
    [3, 3, 3],
  ]);
  tf.test_util.expectArraysClose(read(maxProbability(logits)), [0.843795, 1 / 3], 1e-6);
  tf.test_util.expectArraysClose(read(maxSoftmaxScore(logits)), [0.156205, 2 / 3], 1e-6);
  expect(read(outlierProbability(row([[2, 1]])))[0]).toBeCloseTo(0.268941, 6);
});

test('scores keep their relative precision where the probabilities saturate', () => {
  const logit = fc.integer({ min: -40, max: 40 });
  const property = fc.property(fc.array(logit, { minLength: 2, maxLength: 6 }), (logits) => {
    const [winner, ...losers] = logits.toSorted((a, b) => b - a).map(Math.exp);
    const rest = losers.reduce((sum, value) => sum + value);
    expect(read(maxSoftmaxScore(row([logits])))[0] / (rest / (rest + winner))).toBeCloseTo(1, 5);
    const [inlier, outlier] = logits;
    const [score] = read(outlierProbability(row([[inlier, outlier]])));
    expect(score * (1 + Math.exp(inlier - outlier))).toBeCloseTo(1, 5);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('extreme logits give 0 and 1, never NaN', () => {
  const logits = row([
    [1e30, -1e30],
    [-1e30, 1e30],
  ]);
  expect(read(maxSoftmaxScore(logits))).toEqual([0, 0]);
  expect(read(maxProbability(logits))).toEqual([1, 1]);
  tf.test_util.expectArraysClose(read(outlierProbability(logits)), [0, 1], 1e-34);
});

test('the outlier probability at a size is the softmax of the resized logits', () => {
  const logits = tf.randomNormal<tf.Rank.R4>([2, 3, 4, 2], 0, 3, 'float32', 1);
  const softmax = tf.softmax(tf.image.resizeBilinear(logits, [11, 14], false, true));
  const scores = outlierProbability(logits, { height: 11, width: 14 });
  expect(scores.shape).toEqual([2, 11, 14]);
  tf.test_util.expectArraysClose(read(scores), read(tf.unstack(softmax, 3)[1]), 1e-6);
  expect(() => outlierProbability(row([[1, 2, 3]]))).toThrow(InputError);
});

test.each([maxProbability, maxSoftmaxScore, outlierProbability])('%o leaks nothing', (score) => {
  const logits = row([[1, 2]]);
  const before = tf.memory().numTensors;
  score(logits).dispose();
  expect(tf.memory().numTensors).toBe(before);
});
