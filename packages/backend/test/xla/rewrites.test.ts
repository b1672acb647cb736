import { analyticGradients, scaledError, seededTensor } from '#testing/gradients';
import { jit, useBackend } from '@oodseg/backend';
import { conv2d, maxPool, resizeBilinear, resizeNearest } from '@oodseg/ops';
import * as tf from '@tensorflow/tfjs-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useJaxlib } from './jaxlib.js';

const RUNS = { seed: 1, numRuns: 12 };

useJaxlib();

/** The value and gradients after our rewrites, against tfjs's own kernels. */
async function expectAgreement(f: (...xs: tf.Tensor4D[]) => tf.Tensor, ...shapes: number[][]) {
  const results = [];
  for (const backend of ['cpu', 'jaxlib']) {
    await useBackend(backend);
    const program = jit(
      (xs: tf.Tensor4D[]) => [f(...xs), ...analyticGradients(f as () => tf.Tensor, xs)],
      { precision: 'float32' },
    );
    const outputs = tf.tidy(() => program(shapes.map((shape, at) => seededTensor(shape, at + 1))));
    results.push(await Promise.all(outputs.map((output) => output.data())));
    tf.dispose(outputs);
    program.dispose();
  }
  const [expected, actual] = results;
  expected.forEach((values, at) => expect(scaledError(actual[at], values)).toBeLessThan(1e-5));
}

const pair = (min: number, max: number) =>
  fc.tuple(fc.integer({ min, max }), fc.integer({ min, max }));
const pads = (max: number) =>
  fc.tuple(pair(0, max), pair(0, max)).map(([rows, columns]) => [...rows, ...columns] as const);

test('strided convolutions of few channels', () =>
  fc.assert(
    fc.asyncProperty(
      pair(7, 13),
      pair(1, 7),
      pair(1, 3),
      pads(3),
      (size, window, strides, padding) =>
        expectAgreement(
          (x, w) => conv2d(x, w, { strides, padding }),
          [2, ...size, 2],
          [...window, 2, 3],
        ),
    ),
    RUNS,
  ));

test('max pooling with ties', () =>
  fc.assert(
    fc.asyncProperty(
      pair(4, 11),
      pair(2, 4),
      pair(1, 5),
      pads(1),
      (size, window, strides, padding) =>
        expectAgreement((x) => maxPool(tf.relu(x), { window, strides, padding }), [2, ...size, 2]),
    ),
    RUNS,
  ));

test('resizing by whole and by other factors', () => {
  const sides = pair(0, 5).map(
    (picks) => picks.map((at) => [1, 2, 3, 8, 12, 24][at]) as [number, number],
  );
  const resizes = fc.constantFrom(resizeBilinear, resizeNearest);
  return fc.assert(
    fc.asyncProperty(
      sides,
      sides,
      fc.constantFrom(1, 3, 8),
      resizes,
      (from, to, channels, resize) => expectAgreement((x) => resize(x, to), [2, ...from, channels]),
    ),
    { ...RUNS, numRuns: 24 },
  );
});

test('short reductions with a million results', () =>
  expectAgreement((x) => tf.mul(tf.max(x, 1), tf.sum(x, 1)), [1, 3, 1024, 1024]));
