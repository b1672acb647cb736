import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DEFAULT_BATCH_OPTIONS, PASTING_PRESETS } from '@oodseg/data-pasting';
import { expect, test } from 'vitest';
import { expectRefusal, folderWith } from '#testing/folders';
import { writeSceneFolder } from '#testing/scene-folder';
import { defaultCrop } from '../src/training/defaults.js';
import { planRun } from '../src/training/plan.js';
import { learningRateAt } from '../src/training/schedule.js';
import { normaliseSettings, overrideSettings } from '../src/training/settings.js';

test('real data starts from ImageNet weights, and generated scenes need no download', async () => {
  const real = await planRun(await writeSceneFolder(await folderWith()));
  expect(real.config).toMatchObject({
    recipe: 'two-head',
    backbone: 'resnet18',
    weights: 'imagenet',
  });
  expect(real.validation).toMatchObject({ data: { split: 'val' }, length: 2 });
  const generated = await planRun({ data: 'scenes' });
  expect(generated.config).toMatchObject({ backbone: 'tiny', weights: 'none' });
  expect(generated.sources.negatives!.length).toBeGreaterThan(0);
});

test('a filled config plans the same run again, and the model keeps its scale', async () => {
  const { config, spec } = await planRun({ data: 'scenes', batch: { scale: 0.75 } });
  expect(config.crop).toEqual({ width: 96, height: 96 });
  expect(spec.preprocessing.scale).toBe(0.75);
  expect((await planRun(config)).config).toEqual(config);
});

test.for([{ train: 1 }, { train: 1, test: 1 }])('splits %j have no validation', async (splits) => {
  const { validation, notes } = await planRun(await writeSceneFolder(await folderWith(), splits));
  expect(validation).toBeUndefined();
  expect(notes).toEqual([expect.stringContaining('will not be evaluated')]);
});

test('the default crop fits the image, within limits', () => {
  const sides = [20, 100, 2048].map((height) => defaultCrop({ width: 4096, height }, 1));
  expect(sides).toEqual([64, 96, 256]);
});

test('every batch option is a setting', () => {
  expect(normaliseSettings({ batch: DEFAULT_BATCH_OPTIONS }).batch).toEqual(DEFAULT_BATCH_OPTIONS);
});

test('several datasets make one, unless their classes differ', async () => {
  const [dirA, dirB] = [await folderWith(), await folderWith()];
  const [a, b] = [await writeSceneFolder(dirA), await writeSceneFolder(dirB, { train: 3 })];
  const settings = { ...a, data: [a.data, b.data] };
  const { sources, validation } = await planRun(settings);
  expect([sources.inliers.length, validation?.length]).toEqual([7, 2]);
  await writeFile(join(dirB, 'data/classes.txt'), 'lava');
  await expectRefusal(() => planRun(settings), `${b.data} has the class "lava"`, a.data);
});

test('an epoch shows each inlier once, and the cosine can move by epoch', async () => {
  const settings = {
    ...(await writeSceneFolder(await folderWith())),
    ...{ epochs: 3, batchSize: 4, batch: { negativeShare: 0.5 }, learningRate: 1, warmupSteps: 0 },
  };
  const { config, schedule } = await planRun({ ...settings, schedule: 'cosine-by-epoch' });
  const rates = Array.from({ length: config.steps }, (_, at) => learningRateAt(at + 1, schedule));
  expect(rates).toEqual([1, 1, 0.75, 0.75, 0.25, 0.25].map((rate) => expect.closeTo(rate, 12)));
  expect((await planRun({ ...settings, recipe: 'c-way' })).config.steps).toBe(3);
  expect((await planRun({ ...settings, steps: 5 })).config.steps).toBe(5);
});

test("one change to a run's stored settings takes full effect", async () => {
  const { config } = await planRun({ data: 'scenes', pasting: 'decoys', batch: { scale: 0.75 } });
  const pasted = await planRun(overrideSettings(config, { pasting: 'paper' }));
  expect(pasted.config.batch).toMatchObject({ ...PASTING_PRESETS.paper, scale: 0.75 });
  const hybrid = await planRun(overrideSettings(config, { recipe: 'dense-hybrid' }));
  expect(hybrid.config.lossWeights.outlierHead).toBe(0.3);
  expect(overrideSettings(config, { recipe: config.recipe })).toEqual(config);
  expect(overrideSettings(config, { epochs: 2 }).steps).toBeUndefined();
});

test.for([
  [{ recipe: 'c-way', pasting: 'blended' }, /uses no negatives/],
  [{ from: 'old', weights: 'imagenet' }, /imagenet is not loaded/],
  [{ steps: 20, warmupSteps: 50 }, /never falls/],
] as const)('%j gets a note', async ([settings, note]) => {
  const { notes } = await planRun({ data: 'scenes', ...settings });
  expect(notes).toEqual([expect.stringMatching(note)]);
});
