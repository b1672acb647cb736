// What tfjs-core's specs leave out: wide ranges of values, random geometry and true gradients.
import { jit, useBackend } from '@oodseg/backend';
import * as tf from '@tensorflow/tfjs-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyticGradients, gradientError, scaledError, seededTensor } from '#testing/gradients';

const RUNS = { seed: 1, numRuns: 30 };
const upTo = (max: number, min = 1): fc.Arbitrary<number> => fc.integer({ min, max });

const MAGNITUDES = [
  0, 1e-20, 1e-6, 0.019, 0.021, 0.3, 0.9, 0.9999, 1, 1.0001, 3, 50, 9e3, 2e4, 1e30,
];
const VALUES = Float32Array.from([...MAGNITUDES, Infinity, NaN].flatMap((x) => [x, -x]));

function expectDigits(actual: ArrayLike<number>, expected: Float32Array): void {
  const wrong = [...expected.entries()].filter(
    ([at, value]) =>
      !Object.is(actual[at], value) &&
      !(Math.abs(actual[at] - value) <= 1e-5 * Math.abs(value) && isFinite(value)),
  );
  expect(wrong.map(([at, value]) => `at ${at}: ${actual[at]}, not ${value}`)).toEqual([]);
}

test.for([
  'asin',
  'acos',
  'atan',
  'sinh',
  'cosh',
  'asinh',
  'acosh',
  'atanh',
  'expm1',
  'log1p',
] as const)('%s keeps five digits over the whole range', async (name) => {
  await useBackend('onnx');
  expectDigits(jit(tf[name])(tf.tensor1d(VALUES)).dataSync(), VALUES.map(Math[name]));
});

test('atan2 keeps five digits in every quadrant, and on zeros and infinities', async () => {
  await useBackend('onnx');
  const sides = [0, -0, 1e-3, -1, 1, 7, -300, Infinity, -Infinity, NaN];
  const angles = tf.atan2(tf.tensor2d(sides, [sides.length, 1]), tf.tensor1d(sides));
  expectDigits(
    angles.dataSync(),
    Float32Array.from(sides.flatMap((y) => sides.map((x) => Math.atan2(y, x)))),
  );
});

async function expectSameAsCpu(
  shape: number[],
  compute: (x: tf.Tensor4D) => tf.Tensor[],
): Promise<void> {
  const results = [];
  for (const backend of ['cpu', 'onnx']) {
    await useBackend(backend);
    const program = jit(compute);
    results.push(
      tf.tidy(() => program(seededTensor(shape, 1)).flatMap((y) => [...y.shape, ...y.dataSync()])),
    );
    program.dispose();
  }
  expect(scaledError(results[1], results[0])).toBeLessThan(1e-5);
}

const images = fc.tuple(upTo(2), upTo(7), upTo(7), upTo(3));

test('strided slices equal those of the cpu backend', () => {
  const three = (each: fc.Arbitrary<number>) => fc.tuple(each, each, each);
  const steps = fc.constantFrom(-3, -2, -1, 1, 2, 3);
  return fc.assert(
    fc.asyncProperty(
      three(upTo(6, -6)),
      three(upTo(6, -6)),
      three(steps),
      upTo(7, 0),
      upTo(7, 0),
      (...slice) => expectSameAsCpu([4, 5, 3], (x) => [tf.stridedSlice(x, ...slice)]),
    ),
    RUNS,
  );
});

test('running sums and products equal those of the cpu backend', () =>
  fc.assert(
    fc.asyncProperty(images, upTo(3, 0), fc.boolean(), fc.boolean(), (shape, ...options) =>
      expectSameAsCpu(shape, (x) => [tf.cumsum(x, ...options), tf.cumprod(x, ...options)]),
    ),
    RUNS,
  ));

test('convolutions, pools and their gradients equal those of the cpu backend', () =>
  fc.assert(
    fc.asyncProperty(
      fc.tuple(upTo(2), upTo(9, 4), upTo(9, 4), upTo(3)),
      fc.tuple(upTo(4), upTo(4)),
      fc.tuple(upTo(3), upTo(3)),
      fc.constantFrom('same' as const, 'valid' as const),
      (shape, window, strides, pad) =>
        expectSameAsCpu(shape, (x) => {
          const filter = seededTensor([...window, shape[3], 2], 2);
          const functions = [
            (a: tf.Tensor4D, w: tf.Tensor4D) => tf.conv2d(a, w, strides, pad),
            (a: tf.Tensor4D, w: tf.Tensor4D) => tf.depthwiseConv2d(a, w, strides, pad),
            (a: tf.Tensor4D, w: tf.Tensor4D) =>
              tf.add(tf.maxPool(a, window, strides, pad), tf.sum(w)),
          ] as ((...xs: tf.Tensor[]) => tf.Tensor)[];
          return [
            tf.avgPool(x, window, strides, pad),
            ...functions.flatMap((f) => [f(x, filter), ...analyticGradients(f, [x, filter])]),
          ];
        }),
    ),
    RUNS,
  ));

const grids = fc.constantFrom([false, false], [true, false], [false, true]);
const RESIZES = [tf.image.resizeBilinear, tf.image.resizeNearestNeighbor];

test('resizes equal those of the cpu backend', () =>
  fc.assert(
    fc.asyncProperty(images, fc.tuple(upTo(9), upTo(9)), grids, (shape, size, grid) =>
      expectSameAsCpu(shape, (x) => RESIZES.map((resize) => resize(x, size, ...grid))),
    ),
    RUNS,
  ));

test('gradients that tfjs gets wrong match finite differences', async () => {
  await useBackend('onnx');
  const functions: ((x: tf.Tensor4D) => tf.Tensor)[] = [
    ...RESIZES.flatMap((resize) => [
      (x: tf.Tensor4D) => resize(x, [5, 3], false, true),
      (x: tf.Tensor4D) => resize(x, [2, 7], true, false),
    ]),
    (x) => tf.avgPool(x, 3, 1, 'same'),
  ];
  for (const f of functions) {
    expect(
      gradientError((x) => f(x as tf.Tensor4D), [seededTensor([1, 3, 4, 1], 1)], 0.1),
    ).toBeLessThan(1e-4);
  }
});

test('gatherND and scatterND ignore tuples that are out of range', async () => {
  await useBackend('onnx');
  const tuples = tf.tensor2d([1, 0, 0, 2, 1, 0, -1, 1], [4, 2], 'int32');
  expect(tf.gatherND(tf.tensor2d([1, 2, 3, 4], [2, 2]), tuples).arraySync()).toEqual([3, 0, 3, 0]);
  expect([...tf.scatterND(tuples, [1, 2, 4, 8], [2, 2]).dataSync()]).toEqual([0, 0, 5, 0]);
});

const integers = (...values: number[]): tf.Tensor1D => tf.tensor1d(values, 'int32');
const DIVIDENDS = [-(2 ** 31), 7, -7, 7, -7, 7, 2 ** 31 - 1];
const DIVISORS = [-1, -1, 2, -2, -2, 0, 10];

test.for<[string, () => tf.Tensor]>([
  ['integer floorDiv', () => tf.floorDiv(integers(...DIVIDENDS), integers(...DIVISORS))],
  ['integer mod', () => tf.mod(integers(...DIVIDENDS), integers(...DIVISORS))],
  ['mod of large floats', () => tf.mod([1e9, 123456792, 5, -1e9], [7, 10, Infinity, 7])],
  ['integer pow', () => tf.pow(integers(3), integers(17))],
  ['integer matMul', () => tf.dot(integers(4097), integers(4097))],
  [
    'an int32 tensor that tfjs holds as floats',
    () => tf.add(tf.buffer([2], 'int32', Float32Array.of(3, 4) as never).toTensor(), integers(1)),
  ],
])('%s is exact', async ([, compute]) => {
  await useBackend('cpu');
  const expected = [...compute().dataSync()];
  await useBackend('onnx');
  expect([...compute().dataSync()]).toEqual(expected);
});

test('the gradient of a max pool stays in its window among infinities', async () => {
  await useBackend('onnx');
  const x = tf.tensor4d([1, 2, -Infinity, -Infinity, 3, Infinity], [1, 1, 6, 1]);
  const gradient = tf.grad((y) => tf.maxPool(y as tf.Tensor4D, [1, 2], [1, 2], 'valid'));
  expect([...gradient(x, tf.tensor4d([1, 10, 100], [1, 1, 3, 1])).dataSync()]).toEqual([
    0, 1, 10, 0, 0, 100,
  ]);
});
