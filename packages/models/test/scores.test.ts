import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, expect, test } from 'vitest';
import { expectRefusal } from '#testing/folders';
import { scaledError, seededValues } from '#testing/gradients';
import { useBackend } from '@oodseg/backend';
import { Random } from '@oodseg/core';
import * as heads from '@oodseg/heads';
import { createPredictor, createScoreRunner, RECIPES, SCORES, thresholdOf } from '@oodseg/models';
import type { Model, ModelOutputs } from '@oodseg/models';
import { batchOf, noiseImage, smallModel } from './small-model.js';

beforeAll(async () => void (await useBackend('onnx')));

const SIZE = { width: 64, height: 32 };
const image = noiseImage(SIZE.width, SIZE.height);
const full = (map?: tf.Tensor) =>
  tf.image.resizeBilinear(map as tf.Tensor4D, [SIZE.height, SIZE.width], false, true);
const array = (...shape: number[]) => ({
  shape,
  data: seededValues(tf.util.sizeFromShape(shape), shape[0]).map((value) => value + 1.5),
});
const tensor = <T>(...shape: number[]) => tf.tensor(array(...shape).data, shape) as T;
const statistics = {
  'standardised-max-logit': { means: array(3), deviations: array(3) },
  mahalanobis: { means: array(2, 4), whitening: array(4, 4) },
  knn: { bank: array(128, 4) },
};

const EXPECTED: Record<string, (logits: tf.Tensor4D, outputs: ModelOutputs) => tf.Tensor> = {
  'max-softmax': heads.maxSoftmaxScore,
  'max-logit': heads.maxLogitScore,
  'standardised-max-logit': (logits) =>
    heads.standardisedMaxLogitScore(logits, { means: tensor(3), deviations: tensor(3) }),
  entropy: heads.entropyScore,
  energy: (logits) => heads.energyScore(logits),
  mahalanobis: (_, { features }) => {
    const gaussians: heads.MahalanobisStatistics = { means: tensor(2, 4), whitening: tensor(4, 4) };
    return full(tf.expandDims(heads.mahalanobisScore(features, gaussians), 3));
  },
  knn: (_, { features }) => full(tf.expandDims(heads.knnScore(features, tensor(128, 4)), 3)),
  'outlier-head': (_, { outlierLogits }) => heads.outlierProbability(full(outlierLogits)),
  'dense-hybrid': (logits, outputs) => heads.denseHybridScore(logits, full(outputs.outlierLogits)),
  'outlier-class': (logits, outputs) =>
    heads.outlierClassScore(logits, full(outputs.outlierClassLogit)),
  'max-sigmoid': heads.maxSigmoidScore,
  rba: (logits) => heads.rbaScore(logits),
  'dirichlet-strength': (logits) => heads.dirichletStrengthScore(heads.concentrations(logits)),
  confidence: (_, { confidenceLogit }) => heads.confidenceScore(full(confidenceLogit)),
};

test('every score has a recipe that gives it, and a test', () => {
  const given = new Set(Object.values(RECIPES).flatMap(({ scores }) => scores));
  expect(given).toEqual(new Set(Object.keys(SCORES)));
  expect(given).toEqual(
    new Set([...Object.keys(EXPECTED), 'odin', 'mutual-information', 'dirichlet-strength-sampled']),
  );
});

test.each(['two-head', 'c-plus-one', 'multi-label', 'confidence'])(
  'the scores of %s are the plain functions of its outputs',
  async (recipe) => {
    const model = await smallModel({ recipe });
    const scores = RECIPES[recipe].scores.filter((name) => name in EXPECTED);
    const runner = createScoreRunner(model, { scores, statistics, features: true });
    const actual = await runner.run(image);
    const outputs = model.forward(batchOf(image));
    for (const name of scores) {
      const expected = await EXPECTED[name](full(outputs.classLogits), outputs).data();
      expect(scaledError(actual.scores[name].data, expected), name).toBeLessThan(1e-4);
    }
    expect(scaledError(actual.features!.data, await outputs.features.data())).toBeLessThan(1e-4);
    const { features } = await runner.run(noiseImage(47, 30));
    expect(features).toMatchObject({ width: 12, height: 8, channels: 4, data: { length: 384 } });
  },
);

/** The network on a 41×20 image: mirrored out to 64×32, run, and cut back. */
function paddedNetwork(model: Model): heads.LogitsOf {
  return (x) => {
    const wide = tf.concat([x, tf.reverse(x, 2)], 2);
    const padded = tf.slice(tf.concat([wide, tf.reverse(wide, 1)], 1), [0, 0], [1, 32, 64]);
    const { classLogits } = model.forward(padded, { normalized: true });
    return tf.slice(heads.resizeLogits(classLogits, SIZE), [0, 0], [1, 20, 41]);
  };
}

test('ODIN differentiates through the padding, and classifies the perturbed image', async () => {
  const model = await smallModel();
  const small = noiseImage(41, 20);
  const expected = heads.odin(paddedNetwork(model), model.normalize(batchOf(small)));
  const before = tf.memory().numTensors;
  const predictor = createPredictor(model, { score: 'odin' });
  const actual = await predictor.predict(small);
  predictor.dispose();
  expect(tf.memory().numTensors).toBe(before);

  const plain = await createPredictor(model, { score: 'max-softmax' }).predict(small);
  const effect = scaledError(plain.outlier.data, await expected.score.data());
  expect(scaledError(actual.outlier.data, await expected.score.data())).toBeLessThan(effect / 100);
  expect([...actual.classes.data]).toEqual([...(await tf.argMax(expected.classLogits, 3).data())]);
  expect(actual.classes).not.toEqual(plain.classes);
});

test('ODIN refuses an image whose activations would fill the memory', async () => {
  const predictor = createPredictor(await smallModel(), { score: 'odin', tile: 4096 });
  const large = { width: 4000, height: 3000, data: new Uint8Array(36e6) };
  await expectRefusal(() => predictor.predict(large), '4000×3000', '--score');
});

test('mutual information comes from seeded passes, and the class from their mean', async () => {
  const model = await smallModel({ recipe: 'mc-dropout' });
  const random = new Random(5, 'dropout');
  const p = tf.stack(
    [0, 1, 2].map(() => {
      const seed = tf.scalar(random.integer(2 ** 31), 'int32');
      return tf.softmax(full(model.forward(batchOf(image), { seed }).classLogits));
    }),
  );
  const entropy = (q: tf.Tensor) =>
    tf.div(tf.sum(tf.mul(q, tf.log(tf.add(q, 1e-30))), -1), -Math.log(3));
  const mean = tf.mean(p, 0);
  const expected = await tf.sub(entropy(mean), tf.mean(entropy(p), 0)).data();

  const before = tf.memory().numTensors;
  const predictor = createPredictor(model, { passes: 3, seed: 5, confidence: true });
  const actual = await predictor.predict(image);
  expect(await predictor.predict(image)).toEqual(actual);
  predictor.dispose();
  expect(tf.memory().numTensors).toBe(before);

  expect(Math.max(...expected)).toBeGreaterThan(0.01);
  expect(scaledError(actual.outlier.data, expected)).toBeLessThan(1e-4);
  expect([...actual.classes.data]).toEqual([...(await tf.argMax(mean, 3).data())]);
  expect(scaledError(actual.confidence!.data, await tf.max(mean, 3).data())).toBeLessThan(1e-4);
  await expectRefusal(() => createPredictor(model, { passes: 1 }), 'passes is 1');
});

test.each([
  ['dirichlet', 'bounded', 'dirichlet-strength'],
  ['prior', 'bounded', 'entropy'],
  ['evidential', 'softplus', 'entropy'],
] as const)(
  '%s reads its logits as a %s Dirichlet, and scores by %s',
  async (recipe, activation, own) => {
    const model = await smallModel({ recipe });
    const alpha = heads.concentrations(full(model.forward(batchOf(image)).classLogits), activation);
    const scores = ['dirichlet-strength', 'entropy'];
    const actual = await createScoreRunner(model, { scores, confidence: true }).run(image);
    for (const [map, expected] of [
      [actual.scores['dirichlet-strength'], tf.div(3, tf.sum(alpha, 3))],
      [actual.scores.entropy, heads.entropyScore(tf.log(alpha))],
      [actual.confidence!, tf.div(tf.max(alpha, 3), tf.sum(alpha, 3))],
    ] as const) {
      expect(scaledError(map.data, await expected.data())).toBeLessThan(1e-4);
    }
    expect([createPredictor(model).score, thresholdOf(model)]).toEqual([own, 0.4]);
  },
);

test('the sampled strength is that of α averaged over draws from the latent layer', async () => {
  const score = 'dirichlet-strength-sampled';
  const model = await smallModel({ recipe: 'dirichlet' });
  const random = new Random(5, 'dropout');
  const draws = [0, 1, 2].map(() => {
    const seed = tf.scalar(random.integer(2 ** 31), 'int32');
    return heads.concentrations(full(model.forward(batchOf(image), { seed }).classLogits));
  });
  const expected = await tf.div(9, tf.sum(tf.addN(draws), 3)).data();

  const before = tf.memory().numTensors;
  const predictor = createPredictor(model, { score, passes: 3, seed: 5 });
  const actual = await predictor.predict(image);
  predictor.dispose();
  expect(tf.memory().numTensors).toBe(before);

  const effect = scaledError((await createPredictor(model).predict(image)).outlier.data, expected);
  expect(scaledError(actual.outlier.data, expected)).toBeLessThan(effect / 100);
  const plain = await smallModel({ recipe: 'prior' });
  await expectRefusal(() => createPredictor(plain, { score }), score, 'the option ilvi');
});

test('only a score from 0 to 1 has a threshold of its own', async () => {
  const model = await smallModel({ thresholds: { energy: -3, entropy: 0.8 } });
  const names = [undefined, 'entropy', 'energy', 'max-logit', 'dense-hybrid'];
  expect(names.map((name) => thresholdOf(model, name))).toEqual([
    0.5,
    0.8,
    -3,
    undefined,
    undefined,
  ]);
  expect((await createPredictor(model, { score: 'energy' }).predict(image)).threshold).toBe(-3);
  await expectRefusal(() => smallModel({ thresholds: { luck: 1 } }), 'thresholds');
  for (const score of Object.keys(statistics)) {
    await expectRefusal(() => createPredictor(model, { score }), 'oodseg calibrate', score);
  }
});
