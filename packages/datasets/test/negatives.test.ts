import { join } from 'node:path';
import { expectRefusal, folderWith } from '#testing/folders';
import type { Box, Negative, Source } from '@oodseg/core';
import { openNegatives, VOC_ANIMALS, type NegativeOptions } from '@oodseg/datasets';
import { encodeLabelPng } from '@oodseg/io';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { colorPng, photo, png } from './support.js';

function xml([width, height]: number[], ...boxes: number[][]): string {
  const objects = boxes.map(
    ([xmin, ymin, xmax, ymax]) =>
      `<object><part><bndbox><xmin>1</xmin></bndbox></part><bndbox><xmin>${xmin}</xmin>` +
      `<ymin>${ymin}</ymin><xmax>${xmax}</xmax><ymax>${ymax}</ymax></bndbox></object>`,
  );
  return `<annotation><size><width>${width}</width><height>${height}</height></size>${objects.join('')}</annotation>`;
}

async function boxesOf(source: Source<Negative>): Promise<(Box | undefined)[]> {
  return Promise.all(
    Array.from({ length: source.length }, async (_, at) => (await source.load(at)).box),
  );
}

it("finds ImageNet's boxes from any folder level; rescales, clamps and skips empty ones", async () => {
  const dir = await folderWith({
    'Data/CLS-LOC/train/n01/a.JPEG': photo(20, 10),
    'Data/CLS-LOC/train/n02/a.JPEG': photo(20, 10),
    'Data/CLS-LOC/train/n03/a.JPEG': photo(20, 10),
    'Annotations/CLS-LOC/train/n01/a.xml': xml([20, 10], [5, 5, 5, 9], [3, 2, 8, 6], [1, 1, 2, 2]),
    'Annotations/CLS-LOC/train/n02/a.xml': xml([40, 20], [21, 0, 99, 10]),
  });
  const boxes = [
    { x: 2, y: 1, width: 6, height: 5 },
    { x: 10, y: 0, width: 10, height: 5 },
  ];
  expect(await boxesOf(await openNegatives(dir))).toEqual([...boxes, undefined]);
  expect(
    await boxesOf(await openNegatives(join(dir, 'Data/CLS-LOC/train'), { boxedOnly: true })),
  ).toEqual(boxes);
});

it.each([5, 6, 7, 8])(
  'keeps a box on its object under EXIF orientation %i',
  async (orientation) => {
    const pixels = new Uint8Array(7 * 4).fill(255, 1, 3);
    const image = sharp(pixels, { raw: { width: 7, height: 4, channels: 1 } }).withMetadata({
      orientation,
    });
    const dir = await folderWith({
      'a.webp': image.webp({ lossless: true }).toBuffer(),
      'a.xml': xml([7, 4], [2, 0, 3, 1]),
    });
    const negative = await (await openNegatives(dir)).load(0);
    const first = negative.image.data.indexOf(255) / 3;
    expect(negative.box).toEqual({ x: first % 4, y: Math.floor(first / 4), width: 1, height: 2 });
  },
);

it("makes masks of transparency, and takes no mask of Pascal VOC's for a photo", async () => {
  const dir = await folderWith({
    'cutout.png': colorPng([9, 9, 9, 255], [0, 0, 0, 0]),
    'SegmentationClass/a.png': png(0, 12),
  });
  const negatives = await openNegatives(dir);
  expect(negatives.length).toBe(1);
  expect((await negatives.load(0)).mask?.data).toEqual(Uint8Array.of(1, 0));
});

/** Upright bands 30 pixels wide and 40 high, with these values. */
function bands(...values: number[]): Promise<Uint8Array> {
  const width = 30 * values.length;
  const data = Uint8Array.from(
    { length: 40 * width },
    (_, at) => values[Math.floor((at % width) / 30)],
  );
  return encodeLabelPng({ width, height: 40, data });
}

it("cuts out Pascal VOC's objects, less those of road-scene classes", async () => {
  const [car, dog, person, sofa] = [7, 12, 15, 18];
  const dir = await folderWith({
    'JPEGImages/a.jpg': photo(120, 40),
    'SegmentationClass/a.png': bands(dog, dog, car, person),
    'SegmentationObject/a.png': bands(1, 2, 3, 4),
    'JPEGImages/b.jpg': photo(150, 40),
    'SegmentationClass/b.png': bands(dog, dog, sofa, 255, dog),
    'JPEGImages/unmasked.jpg': photo(2),
  });
  const spans = async (options?: NegativeOptions): Promise<string[]> => {
    const source = await openNegatives(dir, options);
    const objects = await Promise.all(
      Array.from({ length: source.length }, (_, at) => source.load(at)),
    );
    return objects.map(
      ({ mask }) => `${mask?.data.indexOf(1)}+${mask!.data.filter(Boolean).length / 40}`,
    );
  };
  expect(await spans()).toEqual(['0+30', '30+30', '0+60', '60+30', '120+30']);
  expect(await spans({ categories: VOC_ANIMALS })).toEqual(['0+30', '30+30', '0+60', '120+30']);
  await expectRefusal(() => spans({ categories: ['cow'] }), 'has no objects', 'among cow');
});

it('tells the category of a plain photo from its folder or its name', async () => {
  const dir = await folderWith({
    'cat/a.jpg': photo(1),
    'cat_1.jpg': photo(1),
    'cattle_1.jpg': photo(1),
  });
  expect((await openNegatives(dir, { categories: VOC_ANIMALS })).length).toBe(2);
  await expectRefusal(() => openNegatives(dir, { categories: ['dog'] }), 'holds no photos of dog');
});

it('names what it cannot use', async () => {
  const dir = await folderWith({
    'a.jpg': photo(2),
    'a.xml': '<annotation><object></annotation>',
    'b.png': colorPng([0, 0, 0, 0]),
    'empty/notes.txt': '',
  });
  const negatives = await openNegatives(dir);
  await expectRefusal(() => negatives.load(0), 'a.xml is not valid XML');
  await expectRefusal(() => negatives.load(1), 'b.png is wholly transparent');
  await expectRefusal(
    () => openNegatives(join(dir, 'empty')),
    'empty holds no photos',
    'notes.txt',
  );
  await expectRefusal(() => openNegatives(join(dir, 'lost')), 'lost', 'does not exist');
});
