import '@tensorflow/tfjs-backend-cpu';
import * as ops from '@oodseg/ops';
import * as tf from '@tensorflow/tfjs-core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gradientError, scaledError, seededTensor } from '#testing/gradients';

const map = (...shape: number[]): tf.Tensor4D => seededTensor(shape, shape[1]);
const between = (min: number, max: number): fc.Arbitrary<number> => fc.integer({ min, max });
const pair = (min: number, max: number): fc.Arbitrary<[number, number]> =>
  fc.tuple(between(min, max), between(min, max));

describe('conv2d', () => {
  test('equals its definition, with a right gradient, for any geometry', () => {
    const geometry = fc.record({
      size: pair(1, 6),
      kernel: pair(1, 3),
      strides: pair(1, 3),
      dilations: pair(1, 3),
      padding: fc.tuple(between(0, 3), between(0, 3), between(0, 3), between(0, 3)),
      groups: between(1, 2),
    });
    const property = fc.property(geometry, ({ size, kernel, ...options }) => {
      const { strides, dilations, padding, groups } = options;
      const [height, width] = [0, 1].map((axis) => {
        const padded = size[axis] + padding[2 * axis] + padding[2 * axis + 1];
        return Math.floor((padded - (kernel[axis] - 1) * dilations[axis] - 1) / strides[axis]) + 1;
      });
      fc.pre(height > 0 && width > 0);
      tf.tidy(() => {
        const [x, w] = [map(1, ...size, groups), map(...kernel, 1, 2)];
        const [[pixels], taps] = [x.arraySync(), w.arraySync()];
        const expected = Array.from({ length: height * width * 2 }, (_, at) => {
          const top = Math.floor(at / 2 / width) * strides[0] - padding[0];
          const left = ((at >> 1) % width) * strides[1] - padding[2];
          const products = taps.flatMap((row, i) =>
            row.map(([tap], j) => {
              const pixel = pixels[top + i * dilations[0]]?.[left + j * dilations[1]];
              return tap[at % 2] * (pixel?.[at % groups] ?? 0);
            }),
          );
          return tf.util.sum(products);
        });
        const conv = (a: tf.Tensor, b: tf.Tensor): tf.Tensor =>
          ops.conv2d(a as tf.Tensor4D, b as tf.Tensor4D, options);
        expect(scaledError(conv(x, w).dataSync(), expected)).toBeLessThan(1e-6);
        expect(gradientError(conv, [x, w], 0.5)).toBeLessThan(1e-5);
      });
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test("does not compute the input's gradient when only the filter's is wanted", async () => {
    const filterGradient = tf.grad((w) =>
      tf.sum(ops.conv2d(map(1, 9, 12, 3), w as tf.Tensor4D, { strides: 2 })),
    );
    const { kernelNames } = await tf.profile(() => filterGradient(map(7, 7, 3, 2)));
    expect(kernelNames).toContain('Conv2DBackpropFilter');
    expect(kernelNames).not.toContain('Conv2DBackpropInput');
  });
});

describe('resampling', () => {
  test('keeps a constant map constant, and its gradient keeps the total', () => {
    const op = fc.constantFrom(ops.resizeBilinear, ops.resizeNearest, ops.adaptiveAvgPool);
    const property = fc.property(op, pair(1, 12), pair(1, 12), (resample, from, to) =>
      tf.tidy(() => {
        const run = (x: tf.Tensor): tf.Tensor => resample(x as tf.Tensor4D, to);
        const { value, grad } = tf.valueAndGrad(run)(tf.ones([1, ...from, 1]));
        expect(scaledError(value.dataSync(), Array(to[0] * to[1]).fill(1))).toBeLessThan(1e-6);
        expect(tf.sum(grad).arraySync()).toBeCloseTo(value.size, 3);
      }),
    );
    fc.assert(property, { seed: 1 });
  });

  test('nearest keeps integer labels', () => {
    const labels = ops.resizeNearest(tf.tensor4d([0, 255], [1, 1, 2, 1], 'int32'), [1, 4]);
    expect(labels.dataSync()).toEqual(Int32Array.of(0, 0, 255, 255));
  });
});

describe('noise', () => {
  test('depends on the seed alone, whether a number or a scalar', () => {
    const draw = (seed: ops.Seed): unknown => ops.uniformNoise([8], seed).arraySync();
    expect(draw(tf.scalar(5, 'int32'))).toEqual(draw(5));
    expect(draw(6)).not.toEqual(draw(5));
  });

  test.each([
    { noise: ops.uniformNoise, mean: 0.5, variance: 1 / 12 },
    { noise: ops.normalNoise, mean: 0, variance: 1 },
  ])('$noise.name has the right moments', ({ noise, mean, variance }) => {
    const moments = tf.moments(noise([200_000], 0));
    expect(moments.mean.arraySync()).toBeCloseTo(mean, 2);
    expect(moments.variance.dataSync()[0] / variance).toBeCloseTo(1, 1.7);
  });

  test('dropout drops its share and keeps the mean', () => {
    const values = ops.dropout(tf.ones([100_000]), 0.2, 1).dataSync();
    expect(new Set(values)).toEqual(new Set([0, 1.25]));
    expect(values.filter((value) => value === 0).length / values.length).toBeCloseTo(0.2, 2);
  });
});

test('channelMoments is accurate far from zero', () => {
  const { variance } = ops.channelMoments(tf.tensor4d([9999, 10001], [1, 1, 2, 1]));
  expect(variance.arraySync()).toEqual([1]);
});

test.each<[() => unknown, RegExp]>([
  [() => ops.conv2d(map(1, 4, 4, 3), map(3, 3, 2, 1)), /does not fit \[1,4,4,3\]/],
  [() => ops.conv2d(map(4, 4, 3), map(3, 3, 3, 1)), /takes float32 \[batch/],
  [() => ops.conv2d(map(1, 4, 4, 3), map(3, 3, 3, 1), { strides: 0 }), /strides must be/],
  [() => ops.conv2d(map(1, 4, 4, 3), map(3, 3, 3, 1), { padding: -1 }), /padding must be/],
  [() => ops.avgPool(map(1, 1, 4, 1), { window: 2 }), /does not fit a map of \[1,4\]/],
  [() => ops.maxPool(map(1, 4, 4, 1), { window: 2, padding: 2 }), /smaller than the window/],
  [() => ops.resizeBilinear(map(1, 4, 4, 1), [2.5, 4]), /positive whole number/],
  [() => ops.scaleShift(map(1, 4, 4, 2), tf.ones([1]), tf.ones([2])), /must be \[2\]/],
  [() => ops.dropout(map(1, 4, 4, 1), 1, 0), /rate must be in/],
  [() => ops.uniformNoise([2], tf.scalar(1)), /int32 scalar/],
])('bad arguments are refused (%#)', (call, message) => {
  expect(call).toThrow(message);
});
