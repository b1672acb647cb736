import { copyFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as tf from '@tensorflow/tfjs-core';
import { expect, test, vi } from 'vitest';
import { expectRefusal, folderWith } from '#testing/folders';
import { scaledError } from '#testing/gradients';
import { calibrationOf, createPredictor, createScoreRunner, loadModel } from '@oodseg/models';
import { modelFromFiles, modelToFiles, saveCalibration, saveModel } from '@oodseg/models';
import { setCalibration, thresholdOf, type Model } from '@oodseg/models';
import predicted from './fixtures/version-1.json' with { type: 'json' };
import { noiseImage } from './small-model.js';

const disk = vi.hoisted(() => ({ failsAt: undefined as RegExp | undefined }));
vi.mock('node:fs/promises', async (original) => {
  const fs = await original<typeof import('node:fs/promises')>();
  const rename = (from: string, to: string) =>
    disk.failsAt?.test(to) ? Promise.reject(new Error('power cut')) : fs.rename(from, to);
  return { ...fs, rename };
});

/** A calibrated model of format version 1, in bfloat16 to be small. It must load as it is, always. */
const STORED = fileURLToPath(new URL('fixtures/version-1', import.meta.url));
const image = noiseImage(6, 4);

async function storedCopy(): Promise<{ dir: string; model: Model; statisticsFile: string }> {
  const dir = await folderWith();
  cpSync(STORED, dir, { recursive: true });
  return { dir, model: await loadModel(dir), statisticsFile: join(dir, readdirSync(dir)[1]) };
}

function retrain(model: Model): void {
  const bias = model.variables().get('class_head.conv/bias')!;
  bias.assign(tf.add(bias, 1e-3));
}

test('a model of format version 1 loads, and predicts what it did', async () => {
  const model = await loadModel(STORED);
  const scores = Object.keys(predicted.scores) as (keyof typeof predicted.scores)[];
  const actual = await createScoreRunner(model, { scores }).run(image);
  expect([...actual.classes.data]).toEqual(predicted.classes);
  for (const score of scores) {
    const { threshold, values } = predicted.scores[score];
    expect(thresholdOf(model, score)).toBe(threshold);
    expect(scaledError(actual.scores[score].data, values), score).toBeLessThan(1e-4);
  }
});

test('a calibration makes the round trip, on disk and in memory', async () => {
  const { dir, model } = await storedCopy();
  await saveModel(model, join(dir, 'copy'));
  const { json, weights, statistics } = await modelToFiles(model);
  for (const again of [
    await loadModel(join(dir, 'copy')),
    modelFromFiles(json, weights, statistics),
  ]) {
    expect(calibrationOf(again)).toEqual(calibrationOf(model));
    // So a new model from this spec inherits nothing that was measured.
    expect(again.spec.thresholds).toEqual({ entropy: 0.75 });
  }
});

test('a calibration lapses when a weight changes, and is not saved with the new ones', async () => {
  const { dir, model } = await storedCopy();
  const predictor = createPredictor(model, { score: 'knn' });
  await predictor.predict(image);
  retrain(model);
  await expectRefusal(() => predictor.predict(image), 'weights have changed', 'oodseg calibrate');
  await expectRefusal(() => saveCalibration(model, dir), 'no calibration');
  expect([thresholdOf(model), thresholdOf(model, 'energy')]).toEqual([0.5, undefined]);
  await saveModel(model, dir);
  expect(readdirSync(dir)).toEqual(['model.json', 'weights.safetensors']);
  expect(JSON.parse(readFileSync(join(dir, 'model.json'), 'utf8')).thresholds).toEqual({
    entropy: 0.75,
  });
});

test('a stored calibration is not used with other weights, nor saved beside them', async () => {
  const { dir, model } = await storedCopy();
  const other = await storedCopy();
  retrain(other.model);
  await saveModel(other.model, other.dir);
  copyFileSync(join(other.dir, 'weights.safetensors'), join(dir, 'weights.safetensors'));
  const mixed = await loadModel(dir);
  await expectRefusal(() => createPredictor(mixed, { score: 'mahalanobis' }), 'other weights');
  expect(thresholdOf(mixed, 'energy')).toBeUndefined();
  await expectRefusal(() => saveCalibration(model, other.dir), 'weights.safetensors does not hold');
  expect(readdirSync(other.dir)).toEqual(['model.json', 'weights.safetensors']);
});

test.each<[string, (file: string) => void]>([
  ['missing', (file) => rmSync(file)],
  ['cut short', (file) => writeFileSync(file, readFileSync(file).subarray(0, -4))],
  ['altered', (file) => writeFileSync(file, readFileSync(file).fill(1, 1000, 1004))],
])('with its statistics %s, a model keeps its other scores', async (_, damage) => {
  const { dir, statisticsFile } = await storedCopy();
  damage(statisticsFile);
  const model = await loadModel(dir);
  await expectRefusal(() => createPredictor(model, { score: 'knn' }), 'is missing or damaged');
  expect(thresholdOf(model, 'energy')).toBe(predicted.scores.energy.threshold);
});

test.each<[string, Record<string, number[]>, number?]>([
  ['standardised-max-logit', { means: [1], deviations: [1] }],
  ['mahalanobis', { means: [2, 4], whitening: [4, 3] }],
  ['mahalanobis', { means: [2, 4] }],
  ['knn', { bank: [12] }],
  ['knn', { bank: [0, 4] }],
  ['knn', { bank: [3, 4] }, NaN],
])('stored statistics of %s like %j are not used', async (score, shapes, value = 1) => {
  const { dir, model } = await storedCopy();
  const arrays = Object.entries(shapes).map(([name, shape]) => [
    name,
    { shape, data: new Float32Array(tf.util.sizeFromShape(shape)).fill(value) },
  ]);
  const statistics = Object.fromEntries(arrays);
  setCalibration(model, { [score]: { threshold: 1, falsePositiveRate: 0.1, statistics } });
  await saveCalibration(model, dir);
  const loaded = await loadModel(dir);
  await expectRefusal(() => createPredictor(loaded, { score }), 'does not fit', 'oodseg calibrate');
});

test('a new calibration replaces the old one whole or not at all', async () => {
  const { dir, model } = await storedCopy();
  const old = calibrationOf(model);
  const predictor = createPredictor(model, { score: 'knn' });
  const before = await predictor.predict(image);
  const bank = { shape: [3, 4], data: new Float32Array(12).fill(1) };
  const next = { knn: { threshold: 1, falsePositiveRate: 0.1, statistics: { bank } } };
  setCalibration(model, next);
  expect((await predictor.predict(image)).outlier).not.toEqual(before.outlier);

  disk.failsAt = /model\.json$/;
  await expect(saveCalibration(model, dir)).rejects.toThrow('power cut');
  disk.failsAt = undefined;
  expect(calibrationOf(await loadModel(dir))).toEqual(old);
  await saveCalibration(model, dir);
  expect(calibrationOf(await loadModel(dir))).toEqual(next);
  expect(readdirSync(dir)).toHaveLength(3);
});
