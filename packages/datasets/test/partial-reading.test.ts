import { join } from 'node:path';
import { expectRefusal, folderWith } from '#testing/folders';
import { Random, type Source } from '@oodseg/core';
import { cachedSource, mixedBatch, PASTING_PRESETS } from '@oodseg/data-pasting';
import { generateScene, openDataset, openNegatives, SCENE_CLASSES } from '@oodseg/datasets';
import { encodeJpeg, encodeLabelPng } from '@oodseg/io';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { photo, png } from './support.js';

const size = { width: 96, height: 80 };
const { image, labels } = generateScene({ random: new Random(1), size });
const classes = SCENE_CLASSES.map(({ name }) => name).join('\n');
const BOX = '<xmin>9</xmin><ymin>9</ymin><xmax>60</xmax><ymax>40</ymax>';

it.each([0.3, 1, 2])(
  'batches at scale %d are the same from part-read and cached files',
  async (scale) => {
    const dir = await folderWith({
      'classes.txt': classes,
      'images/a.jpg': encodeJpeg(image),
      'images/b.png': sharp(image.data, { raw: { ...size, channels: 3 } })
        .png()
        .toBuffer(),
      'labels/a.png': encodeLabelPng(labels),
      'labels/b.png': encodeLabelPng(labels),
      'negatives/whole.jpg': encodeJpeg(image),
      'negatives/boxed.jpg': encodeJpeg(image),
      'negatives/boxed.xml': `<annotation><object><bndbox>${BOX}</bndbox></object></annotation>`,
    });
    const inliers = await openDataset({ layout: 'folder', dir }, 'train');
    const negatives = await openNegatives(join(dir, 'negatives'));
    const lengths = new Set<number>();
    const watched = <Item extends { image: typeof image }>(source: Source<Item>): Source<Item> => ({
      length: source.length,
      async load(index, hint) {
        const item = await source.load(index, hint);
        lengths.add(item.image.data.length);
        return item;
      },
    });
    const request = {
      ...PASTING_PRESETS.decoys,
      scale,
      seed: 1,
      step: 0,
      batchSize: 48,
      crop: { width: 24, height: 12 },
    };
    const batchWith = (budget: number): ReturnType<typeof mixedBatch> =>
      mixedBatch({
        ...request,
        inliers: cachedSource(watched(inliers), budget),
        negatives: cachedSource(watched(negatives), budget),
      });
    const cached = await batchWith(Infinity);
    expect(lengths).toEqual(new Set([image.data.length]));
    expect(await batchWith(0)).toEqual(cached);
    expect(lengths.size).toBeGreaterThan(10);
    expect(lengths).toContain(0);
  },
);

it('checks the labels of an image of which no pixel is needed', async () => {
  const dir = await folderWith({
    'classes.txt': classes,
    'images/a.jpg': photo(96, 80),
    'labels/a.png': png(0, 0),
    'images/b.jpg': photo(96, 80),
    'labels/b.png': encodeLabelPng({ ...labels, data: labels.data.with(-1, 99) }),
  });
  const dataset = await openDataset({ layout: 'folder', dir }, 'train');
  const hint = { partNeeded: () => ({ x: 0, y: 0, width: 0, height: 0 }) };
  await expectRefusal(() => dataset.load(0, hint), 'a.png is 2×1');
  await expectRefusal(() => dataset.load(1, hint), 'unknown label 99 (at x 95, y 79)');
});
