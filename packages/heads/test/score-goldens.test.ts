import * as tf from '@tensorflow/tfjs-core';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { analyticGradients, scaledError, seededTensor } from '#testing/gradients';
import { jit, useBackend } from '@oodseg/backend';
import { InputError } from '@oodseg/core';
import * as heads from '@oodseg/heads';
import { conv2d } from '@oodseg/ops';
import golden from './fixtures/scores.json' with { type: 'json' };

type Name = keyof typeof golden.cases;
type Score = (...maps: tf.Tensor4D[]) => tf.Tensor3D;

function mutualInformation(first: tf.Tensor4D, ...rest: tf.Tensor4D[]): tf.Tensor3D {
  const sums = rest.reduce((before, logits) => heads.addPass(logits, before), heads.addPass(first));
  return heads.mutualInformationScore(sums, rest.length + 1);
}

const SCORES: Record<Name, Score> = {
  'max-softmax': heads.maxSoftmaxScore,
  'max-logit': heads.maxLogitScore,
  'standardised-max-logit': (logits) =>
    heads.standardisedMaxLogitScore(logits, {
      means: seededTensor([4], 7),
      deviations: tf.add(seededTensor([4], 8), 2),
    }),
  entropy: heads.entropyScore,
  energy: (logits) => heads.energyScore(logits),
  'energy at T = 3': (logits) => heads.energyScore(logits, 3),
  'outlier-head': (logits) => heads.outlierProbability(logits, { height: 3, width: 5 }),
  'dense-hybrid': heads.denseHybridScore,
  'outlier-class': heads.outlierClassScore,
  'max-sigmoid': heads.maxSigmoidScore,
  rba: (logits) => heads.rbaScore(logits),
  'rba with tanh': (logits) => heads.rbaScore(logits, 'tanh'),
  confidence: heads.confidenceScore,
  'mutual-information': mutualInformation,
  mahalanobis: (features) =>
    heads.mahalanobisScore(features, {
      means: seededTensor([3, 6], 7),
      whitening: tf.div(seededTensor([6, 6], 8), 4),
    }),
  knn: (features) => heads.knnScore(features, seededTensor([256, 6], 7)),
  'knn, 5th of 67': (features) => heads.knnScore(features, seededTensor([67, 6], 7), 5),
};
const NAMES = Object.keys(SCORES) as Name[];

const inputsOf = (name: Name, scale: number): tf.Tensor4D[] =>
  golden.cases[name].shapes.map((shape, at) => tf.mul(seededTensor(shape, at + 1), scale));
const pixel = (...values: number[]) => tf.tensor4d([[[values]]]);

function logitsOf(images: tf.Tensor4D): tf.Tensor4D {
  const hidden = tf.relu(conv2d(images, seededTensor([3, 3, 3, 5], 7), { padding: 1 }));
  return conv2d(hidden, tf.mul(seededTensor([3, 3, 5, 4], 8), 2), { padding: 1 });
}

describe.each(['cpu', 'onnx'])('on %s', (backend) => {
  beforeAll(async () => void (await useBackend(backend)));

  test.each(NAMES)('%s matches PyTorch, and is finite on extreme input', async (name) => {
    const score = SCORES[name] as (...maps: tf.Tensor[]) => tf.Tensor;
    const program = jit((maps: tf.Tensor[]) => [score(...maps), ...analyticGradients(score, maps)]);
    const run = (scale: number) => Promise.all(program(inputsOf(name, scale)).map((t) => t.data()));

    const { value, gradients } = golden.cases[name];
    const actual = await run(6);
    [value, ...gradients].forEach((expected, at) => {
      expect(scaledError(actual[at], expected)).toBeLessThan(1e-5);
    });
    // A squared distance has to fit float32.
    for (const scale of [0, 200, 1e4, name === 'mahalanobis' ? 1e15 : 1e30]) {
      const isFinite = (await run(scale)).map((values) => values.every(Number.isFinite));
      expect(isFinite, `at ${scale}`).not.toContain(false);
    }
    program.dispose();
  });

  test.each([0, 200, 1e4, 1e30])('ODIN is finite on logits scaled by %d', async (scale) => {
    const scaled: heads.LogitsOf = (images) => tf.mul(logitsOf(images), scale);
    const results = jit((images: tf.Tensor4D) => [
      heads.odinGradient(scaled, images),
      heads.odinGradient(scaled, images, { mask: tf.zeros([2, 3, 5]) }),
      ...Object.values(heads.odin(scaled, images)),
    ])(seededTensor([2, 3, 5, 3], 1));
    for (const result of results) expect((await result.data()).every(Number.isFinite)).toBe(true);
  });

  test.each(golden.odin)('ODIN matches PyTorch on $columns columns', async (expected) => {
    const { epsilon, scoreTemperature, columns } = expected;
    const mask = tf.pad3d(tf.ones([2, 3, columns]), [
      [0, 0],
      [0, 0],
      [0, 5 - columns],
    ]);
    const options = columns === 5 ? {} : { epsilon, scoreTemperature, mask };
    const actual = jit((images: tf.Tensor4D) => ({
      gradient: heads.odinGradient(logitsOf, images, options),
      ...heads.odin(logitsOf, images, options),
    }))(seededTensor([2, 3, 5, 3], 1));
    for (const part of ['gradient', 'classLogits', 'score'] as const) {
      expect(scaledError(await actual[part].data(), expected[part]), part).toBeLessThan(2e-6);
    }
  });
});

test('kNN gives a map that it takes in pieces the scores of its rows', async () => {
  await useBackend('onnx');
  const bank = seededTensor<tf.Tensor2D>([2048, 6], 7);
  const features = seededTensor<tf.Tensor4D>([1, 3, 3000, 6], 1);
  const rows = tf.split<tf.Tensor4D>(features, 3, 1).map((row) => heads.knnScore(row, bank));
  const whole = await heads.knnScore(features, bank).data();
  expect(scaledError(whole, await tf.concat(rows, 1).data())).toBeLessThan(1e-5);
});

describe('as plain functions', () => {
  beforeAll(async () => void (await useBackend('cpu')));

  test('worked values', () => {
    const logits = pixel(2, 0, -1);
    for (const [score, expected] of [
      [heads.maxLogitScore(logits), -2],
      [heads.energyScore(logits), -2.169846],
      [heads.entropyScore(logits), 0.524267 / Math.log(3)],
      [heads.rbaScore(logits, 'tanh'), -0.202433],
      [heads.outlierClassScore(logits, pixel(1)), 0.268941],
      [heads.denseHybridScore(logits, pixel(0, -500)), -502.169846],
      [heads.entropyScore(pixel(7)), 0],
      [mutualInformation(logits, logits), 0],
      [mutualInformation(pixel(99, 0), pixel(0, 99)), 1],
    ] as const) {
      expect(scaledError(score.dataSync(), [expected])).toBeLessThan(1e-6);
    }
  });

  test('entropy keeps confident pixels in order', () => {
    const scores = [10, 20, 40, 70].map((gap) => heads.entropyScore(pixel(gap, 0)).dataSync()[0]);
    scores.slice(1).forEach((score, at) => expect(score).toBeLessThan(scores[at]));
  });

  test('kNN is exact for any bank, and counts repeated entries', () => {
    const sizes = fc.tuple(fc.integer({ min: 1, max: 150 }), fc.nat(), fc.nat(1000));
    const property = fc.property(sizes, ([distinct, choice, seed]) =>
      tf.tidy(() => {
        const bank = tf.tile(seededTensor<tf.Tensor2D>([distinct, 3], seed), [2, 1]);
        const k = 1 + (choice % Math.min(6, 2 * distinct));
        const feature = seededTensor<tf.Tensor4D>([1, 1, 1, 3], seed + 1);
        const unit = (row: number[]) => row.map((value) => value / Math.hypot(...row));
        const own = unit([...feature.dataSync()]);
        const distances = bank
          .arraySync()
          .map((row) => Math.hypot(...unit(row).map((value, at) => value - own[at])))
          .sort((a, b) => a - b);
        expect(heads.knnScore(feature, bank, k).dataSync()[0]).toBeCloseTo(distances[k - 1], 5);
      }),
    );
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test('nothing is left behind, and the inputs stay alive', () => {
    const calls: [Score, tf.Tensor4D[]][] = [
      ...NAMES.filter((name) => !/standardised|mutual|mahalanobis|knn/.test(name)).map(
        (name): [Score, tf.Tensor4D[]] => [SCORES[name], inputsOf(name, 1)],
      ),
    ];
    const [map, vector, matrix] = [pixel(1, 2, 3), tf.tensor1d([1, 2, 3]), tf.eye(3)];
    const before = tf.memory().numTensors;
    const sums = heads.addPass(map);
    tf.dispose([
      calls.map(([score, maps]) => score(...maps)),
      heads.mutualInformationScore(sums, 1),
      heads.addPass(map, sums),
      heads.standardisedMaxLogitScore(map, { means: vector, deviations: vector }),
      heads.mahalanobisScore(map, { means: matrix, whitening: matrix }),
      heads.knnScore(map, matrix),
      heads.odin(logitsOf, map),
      sums,
    ]);
    expect(tf.memory().numTensors).toBe(before);
  });

  test('inputs that do not fit are refused', () => {
    const [map, matrix] = [pixel(1, 2, 3), tf.eye(2)];
    for (const call of [
      () => heads.energyScore(map, 0),
      () => heads.odin(logitsOf, map, { temperature: -1 }),
      () => heads.confidenceScore(map),
      () => heads.outlierClassScore(map, map),
      () => heads.mahalanobisScore(map, { means: matrix, whitening: matrix }),
      () => heads.knnScore(pixel(1, 2), matrix),
    ]) {
      expect(call).toThrow(InputError);
    }
  });
});
