import { jit, measureRanges, useBackend, type Int8Ranges } from '@oodseg/backend';
import * as ops from '@oodseg/ops';
import * as tf from '@tensorflow/tfjs-core';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { scaledError, seededTensor } from '#testing/gradients';

beforeEach(() => useBackend('onnx'));

type Layers = (x: tf.Tensor4D) => tf.Tensor4D;

const filter = (shape: number[], seed: number) => seededTensor(shape, seed) as tf.Tensor4D;
const vector = (length: number, seed: number) => seededTensor([length], seed) as tf.Tensor1D;

/** Checks `layers`, before a last convolution that stays in float32, against float32. */
async function expectClose(layers: Layers, x: tf.Tensor4D, limit = 0.04): Promise<void> {
  const network = (input: tf.Tensor4D) => {
    const y = layers(input);
    return { y: ops.conv2d(y, filter([1, 1, y.shape[3], 4], 9)) };
  };
  const run = (int8?: Int8Ranges) => {
    const program = jit(network, { int8 });
    const values = tf.tidy(() => program(x).y.dataSync());
    program.dispose();
    return values;
  };
  const error = scaledError(run(await measureRanges(network, [x])), run());
  expect(error).toBeGreaterThan(1e-4);
  expect(error).toBeLessThan(limit);
}

test('convolves in int8 with any window, also where RGB pixels are folded', async () => {
  const upTo = (max: number, min = 1) => fc.integer({ min, max });
  const windows = fc.record({
    taps: fc.tuple(upTo(3), upTo(7)),
    stride: fc.constantFrom(1, 2, 3, 4),
    channels: fc.constantFrom(1, 3, 3, 8),
    width: fc.constantFrom(8, 12, 13),
  });
  await fc.assert(
    fc.asyncProperty(windows, async ({ taps, stride, channels, width }) => {
      const weights = filter([...taps, channels, 32], 2);
      const layers: Layers = (x) => ops.conv2d(x, weights, { strides: stride, padding: 'same' });
      await expectClose(layers, filter([2, 5, width, channels], 1));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('keeps bytes through norms, pools, sums and joins of maps with different zeros', async () => {
  const conv = (x: tf.Tensor4D, side: number, seed: number) =>
    ops.conv2d(x, filter([side, side, x.shape[3], 32], seed));
  const norm = (x: tf.Tensor4D, seed: number) =>
    ops.scaleShift(x, vector(x.shape[3], seed), vector(x.shape[3], seed + 1), { relu: true });
  await expectClose(
    (x) => {
      const stem = tf.maxPool(norm(conv(x, 3, 2), 3), 3, 2, 'same');
      const joined = tf.concat([stem, conv(stem, 3, 4)], 3);
      const padded = tf.add<tf.Tensor4D>(conv(joined, 3, 5), conv(norm(joined, 6), 1, 7));
      const twice = tf.add<tf.Tensor4D>(tf.concat([stem, tf.relu(padded)], 3), joined);
      return conv(tf.avgPool(twice, 2, 2, 'valid'), 3, 8);
    },
    filter([1, 16, 16, 8], 1),
  );
});

test('multiplies by fixed matrices in int8 without ranges', () => {
  const [matrix, bias, last] = [seededTensor([64, 48], 2), vector(48, 3), filter([1, 1, 48, 4], 4)];
  const network = (x: tf.Tensor) =>
    ops.conv2d(tf.reshape<tf.Rank.R4>(tf.add(tf.matMul(x, matrix), bias), [1, 4, 4, 48]), last);
  const x = seededTensor([16, 64], 1);
  const error = scaledError(jit(network, { int8: new Map() })(x).dataSync(), network(x).dataSync());
  expect(error).toBeGreaterThan(1e-4);
  expect(error).toBeLessThan(0.03);
});

test('refuses int8 on other backends', async () => {
  await useBackend('cpu');
  expect(() => jit(tf.relu, { int8: new Map() })(tf.ones([1]))).toThrow('cannot run in int8');
});

test('keeps apart large constants that differ in one value', () => {
  const sums = jit((x: tf.Tensor) =>
    [1, 2].map((value) => tf.sum(tf.mul(x, tf.tensor1d(new Float32Array(5000).fill(value, 1, 2))))),
  );
  expect(sums(tf.ones([5000])).map((sum) => sum.arraySync())).toEqual([1, 2]);
});
