import { expect, test } from 'vitest';
import { folderWith } from '#testing/folders';
import { writeSceneFolder } from '#testing/scene-folder';
import { defaultCrop } from '../src/training/defaults.js';
import { planRun } from '../src/training/plan.js';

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
