import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expectRefusal, folderWith } from '#testing/folders';
import { python, realData } from '#testing/requirements';
import { encodeMask } from '@oodseg/core';
import { openNegatives, rasterizeSegmentation, type CocoSegmentation } from '@oodseg/datasets';
import { describe, expect, it } from 'vitest';
import { open, photo, valuesOf } from './support.js';

interface Case {
  segmentation: CocoSegmentation;
  width: number;
  height: number;
  counts: string;
}

function expectSameMasks(json: string): void {
  const cases = JSON.parse(json) as Case[];
  const ours = cases.map(
    (item) => encodeMask(rasterizeSegmentation(item.segmentation, item)).counts,
  );
  expect(cases.length).toBeGreaterThan(100);
  expect(ours).toEqual(cases.map(({ counts }) => counts));
}

describe("masks are pycocotools'", () => {
  it('on random polygons', () => {
    expectSameMasks(readFileSync(new URL('fixtures/coco-masks.json', import.meta.url), 'utf8'));
  });

  it('on real annotations', (context) => {
    const file = realData(context, 'coco', 'annotations', 'instances_val2017.json');
    const args = ['-m', 'reference.golden.coco_masks', file];
    const options = { cwd: new URL('../../..', import.meta.url), encoding: 'utf8' } as const;
    expectSameMasks(execFileSync(python(context, 'pycocotools'), args, options));
  });
});

describe('an outline', () => {
  const zigzag = (corners: number, x: number, y: number): number[][] => [
    Array.from({ length: corners }, (_, at) => (at % 2 ? [x, y] : [-x, -y])).flat(),
  ];

  it('costs nothing where it runs outside the image', () => {
    const size = { width: 4, height: 4 };
    for (const outline of [zigzag(10_000, 1e6, 9), zigzag(10_000, 9, 1e6)]) {
      expect(rasterizeSegmentation(outline, size).data).toEqual(new Uint8Array(16));
    }
  });

  it('is refused if it crosses the image millions of times', () =>
    expectRefusal(
      () => rasterizeSegmentation(zigzag(300, 1e6, 0), { width: 2 ** 14, height: 1 }),
      'simplify it',
    ));
});

describe('an instances file', () => {
  const strip = (from: number, to: number): number[][] => [[from, 0, to, 0, to, 1, from, 1]];
  const folderOf = (...annotations: object[]): Promise<string> =>
    folderWith({
      'val2017/a.jpg': photo(6),
      'annotations/captions_val2017.json': '{}',
      'annotations/instances_val2017.json': JSON.stringify({
        images: [{ id: 7, file_name: 'a.jpg', width: 6, height: 1 }],
        categories: [
          { id: 18, name: 'dog' },
          { id: 3, name: 'car' },
        ],
        annotations: annotations.map((annotation) => ({
          image_id: 7,
          category_id: 18,
          ...annotation,
        })),
      }),
    });
  const objects = [
    { area: 2000, segmentation: strip(1, 2) },
    { area: 6000, segmentation: strip(0, 3), category_id: 3 },
    { area: 5000, segmentation: { size: [1, 6], counts: [2, 3, 1] }, iscrowd: 1 },
    { area: 1, segmentation: [] },
  ];

  it('draws small objects over large ones, and both over crowds', async () => {
    const dataset = await open('coco', await folderOf(...objects));
    expect(dataset.classes.map(({ name }) => name)).toEqual(['background', 'car', 'dog']);
    expect(valuesOf(await dataset.load(0))).toEqual({
      labels: [1, 2, 1, 2, 2, 0],
      instances: [2, 1, 2, 0, 0, 0],
    });
  });

  it('gives negatives, without road classes, crowds and specks', async () => {
    const negatives = await openNegatives(await folderOf(...objects));
    expect(negatives.length).toBe(1);
    expect((await negatives.load(0)).mask?.data).toEqual(Uint8Array.of(0, 1, 0, 0, 0, 0));
  });

  it.each([
    ['unknown category 5', { segmentation: [], category_id: 5 }],
    ['is 1×6 but its image is 6×1', { segmentation: { size: [6, 1], counts: [6] } }],
    ['run lengths', { segmentation: { size: [1, 6], counts: [7] } }],
    ['segmentation is wrong', { segmentation: strip(0, 1e12) }],
  ])('names the annotation with a fault: %s', async (fault, annotation) => {
    const dir = await folderOf(annotation);
    await expectRefusal(
      async () => (await open('coco', dir)).load(0),
      'val2017.json: annotations.0',
      fault,
    );
  });
});
