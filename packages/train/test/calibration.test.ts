import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, expect, test } from 'vitest';
import { expectRefusal, folderWith } from '#testing/folders';
import { scaledError, seededValues } from '#testing/gradients';
import { SMALL_RUN, writeSceneFolder } from '#testing/scene-folder';
import { useBackend } from '@oodseg/backend';
import { IGNORE_LABEL, OUTLIER_LABEL, Random, type ClassInfo } from '@oodseg/core';
import { openDataset, parseDatasetSpec, SCENE_CLASSES } from '@oodseg/datasets';
import { encodeJpeg, encodeLabelPng } from '@oodseg/io';
import { calibrationOf, createModel, createScoreRunner, modelSpec } from '@oodseg/models';
import { scoresOf, thresholdOf, type Model } from '@oodseg/models';
import { calibrateModel } from '@oodseg/train';
import { classGaussians } from '../src/calibration/class-gaussians.js';
import { featureBank } from '../src/calibration/feature-bank.js';
import type { CreateGatherer, LabelledFeature } from '../src/calibration/gatherer.js';
import { maxLogitMoments } from '../src/calibration/max-logit-moments.js';
import { Reservoir } from '../src/calibration/reservoir.js';
import golden from './fixtures/calibration.json' with { type: 'json' };

beforeAll(async () => void (await useBackend('onnx')));

/** Feeds a gatherer for four classes with two images. Each also has an outlier and a void pixel. */
function gather(create: CreateGatherer, all: LabelledFeature[]) {
  const gatherer = create(4, new Random(1));
  for (const features of [all.slice(0, 100), all.slice(100)]) {
    const map = <Data>(data: Data) => ({ width: features.length + 2, height: 1, data });
    const labels = features.map(({ label }) => label);
    gatherer.add({
      features,
      labels: map(Uint8Array.of(...labels.map(() => 1), OUTLIER_LABEL, IGNORE_LABEL)),
      classes: map(Uint8Array.of(...labels, 0, 0)),
      maxLogitScore: map(Float32Array.of(...features.map(({ values }) => -values[0]), 99, 99)),
    });
  }
  return gatherer.compute();
}

const noise = seededValues(golden.labels.length * 5, 1);
const goldenFeatures = golden.labels.map((label, at) => {
  let sum = 10 + label;
  return { label, values: noise.slice(at * 5, at * 5 + 5).map((step) => (sum += step)) };
});

test("the Gaussians are scikit-learn's, without the class that never occurs", () => {
  const { means, whitening } = gather(classGaussians, goldenFeatures);
  expect(means.shape).toEqual([3, 5]);
  expect(scaledError(means.data, golden.means)).toBeLessThan(1e-6);
  const w = tf.tensor(whitening.data, whitening.shape);
  expect(scaledError(tf.matMul(w, w, false, true).dataSync(), golden.precision)).toBeLessThan(1e-5);
});

test("max-logit moments are PyTorch's, and rare classes take those of all pixels", () => {
  const { means, deviations } = gather(maxLogitMoments, goldenFeatures);
  expect(scaledError(means.data, golden.maxLogitMeans)).toBeLessThan(1e-6);
  expect(scaledError(deviations.data, golden.maxLogitDeviations)).toBeLessThan(1e-6);
});

const featuresOf = (counts: number[]): LabelledFeature[] =>
  counts.flatMap((length, label) =>
    Array.from({ length }, () => ({ label, values: Float32Array.of(label, 1) })),
  );

test('features that never vary give usable statistics', () => {
  const constant = featuresOf([200]);
  expect(gather(classGaussians, constant).whitening.data.every(Number.isFinite)).toBe(true);
  expect(Math.min(...gather(maxLogitMoments, constant).deviations.data)).toBeGreaterThan(0);
});

test('the bank is bounded, and rare classes keep all their features', () => {
  const { bank } = gather(featureBank, featuresOf([9000, 0, 3000, 48]));
  expect(bank.shape).toEqual([2048, 2]);
  const count = (label: number) => bank.data.filter((v, at) => at % 2 === 0 && v === label).length;
  expect([0, 1, 2, 3].map(count)).toEqual([1000, 0, 1000, 48]);
});

test('a reservoir gives every item the same chance', () => {
  const counts = new Array<number>(20).fill(0);
  for (let seed = 0; seed < 4000; seed++) {
    const reservoir = new Reservoir(5, new Random(seed));
    const kept: number[] = [];
    counts.forEach((_, item) => {
      const slot = reservoir.offer();
      if (slot >= 0) kept[slot] = item;
    });
    for (const item of kept) counts[item]++;
  }
  // 1000 are expected, with a deviation of 27.
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(100);
});

function modelOf(classes: readonly ClassInfo[] = SCENE_CLASSES, recipe = 'c-way'): Promise<Model> {
  return createModel(modelSpec({ ...SMALL_RUN, classes, recipe }), { seed: 1 });
}

async function sceneFolder() {
  return parseDatasetSpec((await writeSceneFolder(await folderWith())).data);
}

test('each threshold lets through the wanted share of the validation inliers', async () => {
  const [model, data] = [await modelOf(SCENE_CLASSES, 'mc-dropout'), await sceneFolder()];
  const before = tf.memory().numTensors;
  const report = await calibrateModel({ model, data, falsePositiveRate: 0.1, passes: 2 });
  expect(tf.memory().numTensors).toBe(before);

  const scores = scoresOf(model.spec);
  const runner = createScoreRunner(model, { scores, passes: 2 });
  const dataset = await openDataset(data, 'evaluate');
  const samples = await Promise.all([0, 1].map((index) => dataset.load(index)));
  const scored = await Promise.all(samples.map(({ image }) => runner.run(image)));
  expect(report.thresholds.map(({ score }) => score)).toEqual(scores);
  for (const { score, threshold, falsePositiveRate } of report.thresholds) {
    const inliers = samples.flatMap(({ labels }, index) =>
      [...scored[index].scores[score].data].filter((_, at) => labels.data[at] < OUTLIER_LABEL),
    );
    const share = (counts: (value: number) => boolean) =>
      inliers.filter(counts).length / inliers.length;
    expect(report).toMatchObject({ split: 'val', images: 2, pixels: inliers.length, notes: [] });
    expect(thresholdOf(model, score)).toBe(threshold);
    expect(share((value) => value > threshold)).toBe(falsePositiveRate);
    expect(falsePositiveRate, score).toBeLessThanOrEqual(0.1);
    expect(share((value) => value >= threshold)).toBeGreaterThan(0.1);
  }
});

test('results follow from the seed, and other scores stay as they were', async () => {
  const [model, data] = [await modelOf(), await sceneFolder()];
  await calibrateModel({ model, data, scores: ['energy'] });
  const withSeed = async (seed: number) => {
    await calibrateModel({ model, data, scores: ['knn'], seed, images: 2 });
    return calibrationOf(model);
  };
  const first = await withSeed(1);
  expect(Object.keys(first)).toEqual(['energy', 'knn']);
  expect((await withSeed(2)).knn).not.toEqual(first.knn);
  expect(await withSeed(1)).toEqual(first);
});

test("means follow the model's class order, not the dataset's", async () => {
  const data = { ...(await sceneFolder()), split: 'train' };
  const [straight, reversed] = await Promise.all(
    [SCENE_CLASSES, SCENE_CLASSES.toReversed()].map(async (classes) => {
      const model = await modelOf(classes);
      const { notes } = await calibrateModel({ model, data, scores: ['mahalanobis'] });
      expect(notes).toEqual([expect.stringContaining('same split')]);
      const { data: means, shape } = calibrationOf(model).mahalanobis!.statistics!.means;
      return tf.tensor(means, shape).arraySync() as number[][];
    }),
  );
  expect(reversed).toEqual(straight.toReversed());
});

test('scores that tie are reported', async () => {
  const model = await modelOf(SCENE_CLASSES, 'two-head');
  const bias = model.variables().get('outlier_head.conv/bias')!;
  bias.assign(tf.tensor1d([0, 1e4]));
  const report = await calibrateModel({
    model,
    data: await sceneFolder(),
    scores: ['outlier-head'],
  });
  expect(report.thresholds).toMatchObject([{ threshold: 1, falsePositiveRate: 0 }]);
  expect(report.notes).toEqual([expect.stringContaining('tie at 1 in outlier-head')]);
});

test('what cannot be calibrated is refused, and leaves the model as it was', async () => {
  const model = await modelOf();
  const size = { width: 8, height: 8 };
  const dir = await folderWith({
    'classes.txt': SCENE_CLASSES.map(({ name }) => name).join('\n'),
    'images/a.jpg': encodeJpeg({ ...size, data: new Uint8Array(192) }),
    'labels/a.png': encodeLabelPng({ ...size, data: new Uint8Array(64).fill(IGNORE_LABEL) }),
  });
  const data = { layout: 'folder', dir };
  for (const [options, message] of [
    [{ scores: ['knn'] }, 'too few inlier pixels'],
    [{ scores: ['energy'] }, 'too few inlier pixels'],
    [{ scores: ['rba'] }, 'train with the recipe multi-label'],
    [{ scores: [] }, 'scores is empty'],
    [{ falsePositiveRate: 5 }, 'such as 0.05'],
    [{ falsePositiveRate: NaN }, 'such as 0.05'],
    [{ images: 0 }, 'images is 0'],
  ] as const) {
    await expectRefusal(() => calibrateModel({ model, data, ...options }), message);
  }
  expect(calibrationOf(model)).toEqual({});
});
