import { CITYSCAPES_CLASSES, classesFromNames, type ClassInfo } from '@oodseg/core';
import { CAMVID_CLASSES, type Dataset } from '@oodseg/datasets';
import { expect, test } from 'vitest';
import { expectRefusal } from '#testing/folders';
import { realData } from '#testing/requirements';
import { planRun } from '../src/training/plan.js';
import { shareClasses } from '../src/training/shared-classes.js';

const dataset = (layout: string, classes: readonly ClassInfo[]) => ({ layout, classes }) as Dataset;
const folder = (...names: string[]) => dataset('folder', classesFromNames(names));

/** The names that each of `labels` of the second dataset stands for. */
function meanings(first: Dataset, second: Dataset, labels = [...second.classes.keys()]) {
  const { groups, relabel } = shareClasses([first, second], ['A', 'B']);
  const { data } = relabel[1]({ width: labels.length, height: 1, data: Uint8Array.from(labels) });
  return [...data].map((label) =>
    (groups[label - first.classes.length] ?? [label])
      .map((one) => first.classes[one]?.name ?? one)
      .join(),
  );
}

test("CamVid's classes cover those of Cityscapes, each once", () => {
  const covered = meanings(
    dataset('cityscapes', CITYSCAPES_CLASSES),
    dataset('camvid', CAMVID_CLASSES),
  );
  expect(covered).toEqual([
    ...['sky', 'building,wall', 'pole', 'road', 'sidewalk', 'vegetation,terrain'],
    ...[
      'traffic light,traffic sign',
      'fence',
      'car,truck,bus,train',
      'person',
      'rider,motorcycle,bicycle',
    ],
  ]);
});

test('CamVid with CamVid keeps its own classes', () => {
  const camvid = dataset('camvid', CAMVID_CLASSES);
  expect(meanings(camvid, camvid)).toEqual(CAMVID_CLASSES.map(({ name }) => name));
});

test('a folder matches by name, in any order, and may name several classes or any', () => {
  const second = folder('sky', 'road | car', '*', 'car|road');
  expect(meanings(folder('road', 'car', 'sky'), second, [0, 1, 2, 3, 254, 255])).toEqual([
    ...['sky', 'road,car', 'road,car,sky', 'road,car', '254', '255'],
  ]);
});

test('a class that the first dataset lacks is refused', async () => {
  await expectRefusal(
    () => meanings(folder('road'), folder('road|cone')),
    'B has the class "road|cone"',
  );
});

test('a recipe that would misread partial labels is refused', async (context) => {
  const data = ['cityscapes', 'camvid'].map((name) => `${name}:${realData(context, name)}`);
  expect((await planRun({ data, recipe: 'c-way' })).sources.labelGroups).toHaveLength(5);
  await expectRefusal(() => planRun({ data, recipe: 'confidence' }), 'covers several');
});
