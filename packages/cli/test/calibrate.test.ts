import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '#testing/folders';
import { SMALL_RUN, writeSceneFolder } from '#testing/scene-folder';
import { useBackend } from '@oodseg/backend';
import { CITYSCAPES_CLASSES } from '@oodseg/core';
import { SCENE_CLASSES } from '@oodseg/datasets';
import { createModel, modelSpec, saveModel } from '@oodseg/models';
import { lockRun } from '@oodseg/train';
import { expectRefusal, oodseg } from './oodseg.js';

async function setUp(classes = SCENE_CLASSES) {
  await useBackend('cpu');
  const dir = await folderWith();
  const { data } = await writeSceneFolder(dir);
  await saveModel(await createModel(modelSpec({ ...SMALL_RUN, classes })), join(dir, 'run'));
  const run = (command: string, ...flags: string[]) =>
    oodseg(dir, [command, '--model', 'run', ...flags]);
  return { dir, data, run };
}

const PHOTO = ['data/val/images/0.jpg', '--out', 'out'];

test('a run that another process holds is not calibrated', async () => {
  const { dir, data, run } = await setUp();
  const lock = await lockRun(join(dir, 'run'));
  expectRefusal(await run('calibrate', '--data', data), /run is in use by another process/);
  await lock.release();
});

test('calibrating gives scores their statistics and thresholds', async () => {
  const { dir, data, run } = await setUp();
  const evaluate = async (score: string) =>
    JSON.parse((await run('evaluate', '--data', data, '--score', score, '--json')).stdout);
  expectRefusal(await run('predict', ...PHOTO, '--score', 'knn'), /oodseg calibrate .*--score knn/);
  expect(await evaluate('energy')).toMatchObject({
    mergedMiou: null,
    notes: expect.arrayContaining([expect.stringContaining('energy has no threshold')]),
  });

  const weights = readFileSync(join(dir, 'run/weights.safetensors'));
  const flags = ['--score', 'knn,energy', '--false-positive-rate', '0.2'];
  const { stdout } = await run('calibrate', '--data', data, ...flags);
  expect(stdout).toMatch(
    /^Score .*\nknn +[\d.]+ +20\.0\nenergy +-?[\d.]+ +20\.0\n\nCalibrated run/,
  );
  expect(readdirSync(join(dir, 'run'))).toHaveLength(3);
  expect(weights.equals(readFileSync(join(dir, 'run/weights.safetensors')))).toBe(true);

  expect((await evaluate('energy')).mergedMiou).toBeTypeOf('number');
  const predicted = await run('predict', ...PHOTO, '--score', 'knn');
  expect([predicted.code, predicted.stderr.includes('threshold')]).toEqual([0, false]);
  const { thresholds } = JSON.parse(readFileSync(join(dir, 'run/model.json'), 'utf8'));
  expect(readFileSync(join(dir, 'out/0.classes.png'), 'latin1')).toContain(
    `"outlierThreshold":${thresholds.knn}`,
  );
});

test('a score without a threshold marks no outliers, and says so', async () => {
  const { run } = await setUp(CITYSCAPES_CLASSES);
  const flags = [...PHOTO, '--score', 'max-logit'];
  expect(await run('predict', ...flags)).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('max-logit has no threshold, so the overlays mark no outliers'),
  });
  expectRefusal(await run('predict', ...flags, '--format', 'wilddash'), /no threshold.*calibrate/);
});
