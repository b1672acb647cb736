import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import { crossEntropyLoss } from '@oodseg/losses';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectRefusal } from '#testing/folders';
import { analyticGradients, gradientError, scaledError, seededTensor } from '#testing/gradients';

const labelGroups = [
  [0, 1],
  [1, 2],
  [0, 1, 2],
];
const labelsOf = (values: number[], width = values.length) =>
  tf.tensor3d(values, [1, values.length / width, width], 'int32');
// Their softmax is [0.843795, 0.114195, 0.042010].
const logitsFor = (count: number) =>
  tf.tile(tf.tensor4d([2, 0, -1], [1, 1, 1, 3]), [1, 1, count, 1]);

test('a partial label costs the logarithm of the sum of its probabilities', () => {
  const loss = (labels: number[], classWeights?: number[]) =>
    crossEntropyLoss(logitsFor(labels.length), labelsOf(labels), {
      labelGroups,
      classWeights,
    }).dataSync()[0];
  const [first, second] = [-Math.log(0.843795 + 0.114195), -Math.log(0.114195 + 0.04201)];
  expect(loss([3])).toBeCloseTo(first, 5);
  expect(loss([4, 0, 5, 254, 255])).toBeCloseTo((second + 0.169846) / 2, 4);
  expect(loss([3, 4], [1, 3, 5])).toBeCloseTo((2 * first + 4 * second) / 6, 4);
  expect(loss([5, 255])).toBe(0);
});

test('it stays finite where the allowed classes have no probability left', () => {
  const logits = tf.tensor4d([300, 0, 0], [1, 1, 1, 3]);
  const loss = (x: tf.Tensor) => crossEntropyLoss(x as tf.Tensor4D, labelsOf([4]), { labelGroups });
  expect(loss(logits).dataSync()[0]).toBeCloseTo(300 - Math.log(2), 3);
  expect([...tf.grad(loss)(logits).dataSync()]).toEqual([1, -0.5, -0.5]);
});

test('gradients match finite differences, and whole labels cost what they do without groups', () => {
  const labels = (...values: number[]) =>
    fc.array(fc.constantFrom(...values), { minLength: 12, maxLength: 12 });
  fc.assert(
    fc.property(
      labels(0, 1, 2, 3, 4, 5, 255),
      labels(0, 1, 2, 254),
      fc.nat(99),
      (mixed, whole, seed) => {
        const logits = seededTensor([1, 2, 3, 3], seed);
        const loss = (values: number[], options: object) => (x: tf.Tensor) =>
          crossEntropyLoss(x as tf.Tensor4D, labelsOf(values, 4), options);
        expect(gradientError(loss(mixed, { labelGroups }), [logits])).toBeLessThan(1e-3);
        const [grouped, plain] = [{ labelGroups }, {}].map((options) =>
          analyticGradients(loss(whole, options), [logits])[0].dataSync(),
        );
        expect(scaledError(grouped, plain)).toBeLessThan(1e-6);
      },
    ),
    { seed: 1, numRuns: 10 },
  );
});

test.for([[[[]]], [[[0, 3]]], [[[0.5]]]])('the groups %j are refused', async ([groups]) => {
  await expectRefusal(
    () => crossEntropyLoss(logitsFor(1), labelsOf([0]), { labelGroups: groups }),
    'labelGroups',
  );
});
