import { jit, useBackend } from '@oodseg/backend';
import * as ops from '@oodseg/ops';
import * as tf from '@tensorflow/tfjs-core';
import {
  analyticGradients,
  scaledError,
  seededTensor,
  type TensorFunction,
} from '#testing/gradients';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const RUNS = { seed: 1, numRuns: 25 };
const upTo = (max: number, min = 1) => fc.integer({ min, max });
const pair = (max: number, min = 1) => fc.tuple(upTo(max, min), upTo(max, min));
const pads = (max: number) => fc.tuple(upTo(max, 0), upTo(max, 0), upTo(max, 0), upTo(max, 0));

/** The worst difference between onnx and cpu. Tensors that `make` closes over become constants. */
async function errorOf(
  make: () => { fn: (...xs: tf.Tensor[]) => tf.Tensor[]; inputs: tf.Tensor[] },
) {
  const results = [];
  for (const backend of ['cpu', 'onnx']) {
    await useBackend(backend);
    results.push(
      tf.tidy(() => {
        const { fn, inputs } = make();
        const program = jit(fn);
        const values = program(...inputs).map((output) => output.dataSync());
        program.dispose();
        return values;
      }),
    );
  }
  const [expected, actual] = results;
  return Math.max(...expected.map((values, at) => scaledError(actual[at], values)));
}

function errorWithGradients(f: TensorFunction, inputs: () => tf.Tensor[]) {
  return errorOf(() => ({
    fn: (...xs) => [f(...xs), ...analyticGradients(f, xs)],
    inputs: inputs(),
  }));
}

function convolutionError(input: number[], filter: number[], options: ops.ConvOptions) {
  return errorWithGradients(
    (x, w) => ops.conv2d(x as tf.Tensor4D, w as tf.Tensor4D, options),
    () => [seededTensor(input, 1), seededTensor(filter, 2)],
  );
}

describe('the forms that onnx trains with', () => {
  test('patches give any convolution and its gradients', async () => {
    const cases = fc.record({
      size: pair(11, 7),
      kernel: pair(3),
      step: pair(3),
      isDilated: fc.boolean(),
      padding: pads(3),
      channels: pair(10),
      groups: upTo(2),
    });
    await fc.assert(
      fc.asyncProperty(
        cases,
        async ({ size, kernel, step, isDilated, padding, channels, groups }) => {
          const options = { padding, groups, [isDilated ? 'dilations' : 'strides']: step };
          const filter = [...kernel, channels[0], channels[1] * groups];
          expect(
            await convolutionError([2, ...size, channels[0] * groups], filter, options),
          ).toBeLessThan(1e-5);
        },
      ),
      RUNS,
    );
  });

  test.for([
    { tile: 2, count: 1 },
    { tile: 4, count: 64 },
  ])('Winograd tiles of $tile cover any size and padding', async ({ count }) => {
    await fc.assert(
      fc.asyncProperty(pair(6, 3), pads(2), async (size, padding) => {
        expect(
          await convolutionError([count, ...size, 16], [3, 3, 16, 17], { padding }),
        ).toBeLessThan(2e-5);
      }),
      { ...RUNS, numRuns: count === 1 ? 15 : 5 },
    );
  });

  test('a filter dilated beyond its map loses only taps that see padding', async () => {
    await fc.assert(
      fc.asyncProperty(
        pair(6),
        pair(8),
        pair(2),
        upTo(2),
        async (size, dilations, strides, groups) => {
          const options = { dilations, strides, groups };
          const error = await convolutionError([2, ...size, 2], [3, 5, 2 / groups, 2], options);
          expect(error).toBeLessThan(1e-5);
        },
      ),
      RUNS,
    );
  });

  test.for<ops.ActivationName>(['leaky-relu', 'hard-sigmoid', 'hard-swish', 'silu'])(
    '%s and its gradient are right, also at the corners',
    async (name) => {
      const values = [-4, -3, -2.9999998, -1, -1e-30, 0, 1e-30, 2, 2.9999998, 3, 4];
      const error = await errorWithGradients(
        (x) => ops.activate(x, name),
        () => [tf.tensor(values)],
      );
      expect(error).toBeLessThan(1e-6);
    },
  );

  test('a gradient passes through a frozen depthwise filter', async () => {
    const error = await errorOf(() => {
      const filter = seededTensor<tf.Tensor4D>([5, 5, 24, 1], 2);
      const f = (x: tf.Tensor) => ops.depthwiseConv2d(x as tf.Tensor4D, filter, { strides: 2 });
      return {
        fn: (x) => [f(x), ...analyticGradients(f, [x])],
        inputs: [seededTensor([2, 9, 8, 24], 1)],
      };
    });
    expect(error).toBeLessThan(1e-5);
  });

  test('max pooling sends the gradient to the first of tied maxima', async () => {
    await fc.assert(
      fc.asyncProperty(
        pair(9, 5),
        pair(4, 2),
        pair(3),
        pads(1),
        async (size, window, strides, padding) => {
          const error = await errorWithGradients(
            (x) => ops.maxPool(x as tf.Tensor4D, { window, strides, padding }),
            () => [tf.round(tf.mul(seededTensor([2, ...size, 3], 1), 2))],
          );
          expect(error).toBeLessThan(1e-6);
        },
      ),
      RUNS,
    );
  });

  test.for([
    { from: [64, 96], to: [256, 384] },
    { from: [75, 130], to: [160, 240] },
    { from: [320, 400], to: [208, 352] },
    { from: [192, 8], to: [197, 9] },
  ])('resizing $from to $to in bands is right', async ({ from, to }) => {
    const error = await errorWithGradients(
      (x) => ops.resizeBilinear(x as tf.Tensor4D, [to[0], to[1]]),
      () => [seededTensor([2, ...from, 1], 1)],
    );
    expect(error).toBeLessThan(1e-5);
  });

  test('a photo is resized rightly, up along one axis and down along the other', async () => {
    const error = await errorOf(() => ({
      fn: (x) => [ops.resizeBilinear(x as tf.Tensor4D, [28, 42])],
      inputs: [seededTensor([2, 64, 32, 3], 1)],
    }));
    expect(error).toBeLessThan(1e-5);
  });

  test('long sums of products, and arithmetic by channel, are right on large maps', async () => {
    await fc.assert(
      fc.asyncProperty(pair(16, 14), upTo(24, 19), async ([rows, columns], channels) => {
        const error = await errorWithGradients(
          (x, filter, shift) => tf.add(ops.conv2d(x as tf.Tensor4D, filter as tf.Tensor4D), shift),
          () => [
            seededTensor([2, 8 * rows, 4 * columns, 3], 1),
            seededTensor([1, 1, 3, channels], 2),
            seededTensor([channels], 3),
          ],
        );
        expect(error).toBeLessThan(2e-5);
      }),
      { ...RUNS, numRuns: 2 },
    );
  });

  test.for([
    { shape: [2, 40, 38, 44], strides: 1, name: 'relu', isFrozen: false },
    { shape: [3, 47, 53, 18], strides: 1, name: 'silu', isFrozen: true },
    { shape: [1, 91, 93, 16], strides: 2, name: 'hard-swish', isFrozen: false },
  ] as const)(
    'batch norm, $name and a gate are right around a large depthwise filter',
    async (given) => {
      const { shape, strides, name, isFrozen } = given;
      const channels = shape[3];
      const filter = () => seededTensor<tf.Tensor4D>([3, 3, channels, 1], 4);
      const error = await errorWithGradients(
        (x, gamma, beta, taps = filter()) => {
          const norm = (map: tf.Tensor) =>
            ops.batchNorm(map as tf.Tensor4D, gamma as tf.Tensor1D, beta as tf.Tensor1D, {
              relu: name === 'relu',
            });
          const activated = name === 'relu' ? norm(x) : ops.activate(norm(x), name);
          const slid = ops.depthwiseConv2d(activated, taps as tf.Tensor4D, { strides });
          const map = ops.batchNorm(slid, beta as tf.Tensor1D, gamma as tf.Tensor1D);
          return tf.mul(map, tf.sigmoid(tf.mean(map, [1, 2], true)));
        },
        () => [
          // Few distinct values, so that rounding puts none on the other side of a corner.
          tf.round(tf.mul(seededTensor([...shape], 1), 4)),
          seededTensor([channels], 2),
          seededTensor([channels], 3),
          ...(isFrozen ? [] : [filter()]),
        ],
      );
      expect(error).toBeLessThan(2e-4);
    },
  );

  test.for([
    { count: 4, size: [64, 65], wideChannels: 512 },
    { count: 6, size: [91, 47], wideChannels: 330 },
  ])('a batch of $count large images is right in pieces', async ({ count, size, wideChannels }) => {
    const error = await errorWithGradients(
      (x, first, second, gamma, beta) => {
        const conv = (map: tf.Tensor, filter: tf.Tensor) =>
          ops.conv2d(map as tf.Tensor4D, filter as tf.Tensor4D);
        const fine = ops.batchNorm(conv(x, first), gamma as tf.Tensor1D, beta as tf.Tensor1D, {
          relu: true,
        });
        const coarse = conv(ops.maxPool(fine, { window: [2, 1] }), second);
        const joined = tf.concat([fine, ops.resizeBilinear(coarse, [size[0], size[1]])], 3);
        const planes = tf.transpose(joined, [0, 3, 1, 2]);
        // These two mix the images of different pieces.
        const mixed = tf.sub(tf.reverse(planes, 0), tf.mean(planes, 0));
        // Only a network with a map too large for the cache is cut up.
        const wide = tf.mean(conv(x, seededTensor([1, 1, 2, wideChannels], 6)));
        return tf.add(tf.logSumExp(tf.mul(planes, tf.tanh(mixed)), 1), wide);
      },
      () => [
        // Few distinct values, so that rounding puts none on the other side of a corner.
        tf.round(tf.mul(seededTensor([count, ...size, 2], 1), 2)),
        seededTensor([1, 1, 2, 4], 2),
        seededTensor([1, 3, 4, 4], 3),
        seededTensor([4], 4),
        seededTensor([4], 5),
      ],
    );
    expect(error).toBeLessThan(2e-4);
  });

  test('batch norm is right on large maps of any shape, far from zero', async () => {
    await fc.assert(
      fc.asyncProperty(pair(48, 30), upTo(20, 2), async (size, channels) => {
        const error = await errorWithGradients(
          (x, gamma, beta) =>
            ops.batchNorm(x as tf.Tensor4D, gamma as tf.Tensor1D, beta as tf.Tensor1D),
          () => [
            tf.add(seededTensor([3, ...size, channels], 1), 5),
            seededTensor([channels], 2),
            seededTensor([channels], 3),
          ],
        );
        expect(error).toBeLessThan(2e-4);
      }),
      { ...RUNS, numRuns: 8 },
    );
  });
});

test.for([
  { channels: 3, size: [9, 12] },
  { channels: 32, size: [9, 12] },
  { channels: 256, size: [4, 5] },
])('a network with constant weights of $channels channels is right', async ({ channels, size }) => {
  const error = await errorOf(() => {
    const filter = tf.div<tf.Tensor4D>(seededTensor([3, 3, channels, channels], 1), channels);
    const [scale, shift] = [2, 3].map((seed) => seededTensor<tf.Tensor1D>([channels], seed));
    const fn = (x: tf.Tensor) => {
      const folded = ops.scaleShift(ops.conv2d(x as tf.Tensor4D, filter), scale, shift, {
        relu: true,
      });
      const activated = ops.scaleShift(tf.add(folded, x), shift, scale, { relu: true });
      const pooled = ops.maxPool(activated, { window: 3, strides: 2, padding: 1 });
      return [
        ops.resizeBilinear(activated, [2 * size[0], 3 * size[1]]),
        ops.avgPool(pooled, { window: 2 }),
      ];
    };
    return { fn, inputs: [seededTensor([1, ...size, channels], 4)] };
  });
  expect(error).toBeLessThan(2e-5);
});
