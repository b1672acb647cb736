import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CITYSCAPES_CLASSES, classesFromNames, connectedComponents } from '@oodseg/core';
import { IGNORE_LABEL, OUTLIER_LABEL, Random, type Sample } from '@oodseg/core';
import { concatSources, groundLabelsOf, mixedBatch, OUTLINE_SHAPES } from '@oodseg/data-pasting';
import { pasteAtOwnSize, pasteDecoy, pasteNegative, PASTING_PRESETS } from '@oodseg/data-pasting';
import { randomOutline, type BatchRequest, type PasteOptions } from '@oodseg/data-pasting';
import {
  countOf,
  flat,
  halves,
  mapOf,
  misaligned,
  outlierBounds,
  sizes,
  sourceOf,
  STEADY,
} from './samples.js';

const SIZE = { width: 120, height: 100 };
const black: Sample = { image: flat(SIZE, [0, 0, 0]), labels: mapOf(SIZE, () => 0) };
const square = { image: flat({ width: 9, height: 9 }, [200, 200, 200]) };
const SQUARE_OF_60 = { ...PASTING_PRESETS.paper, pasteArea: [0.3, 0.3] } as const;
const REQUEST: BatchRequest = {
  ...STEADY,
  ...PASTING_PRESETS.paper,
  inliers: sourceOf(black),
  negatives: sourceOf(square),
  negativeShare: 0,
  seed: 1,
  step: 0,
  batchSize: 1,
  crop: SIZE,
};

function pasted(options: Partial<PasteOptions>, sample = black, seed = 1): Sample {
  return pasteNegative(sample, square, new Random(seed), { ...SQUARE_OF_60, ...options });
}

test('an edge fades in, and is an outlier from half opacity on', () => {
  const { x, y } = outlierBounds(pasted({}).labels);
  const { image, labels } = pasted({ edgeBlend: [3, 3] });
  const row = [0, 1, 2, 3, 4, 56, 57, 58, 59].map(
    (at) => image.data[3 * ((y + 30) * SIZE.width + x + at)],
  );
  expect(row).toEqual([50, 100, 150, 200, 200, 200, 150, 100, 50]);
  expect(outlierBounds(labels)).toEqual({ x: x + 1, y: y + 1, width: 58, height: 58 });
});

test('the border of the crop is not faded as an edge', async () => {
  const crop = { width: 4, height: 4 };
  const { images } = await mixedBatch({
    ...REQUEST,
    ...SQUARE_OF_60,
    edgeBlend: [3, 3],
    crop,
    batchSize: 40,
  });
  const solid = Array.from({ length: 40 }, (_, at) =>
    images.subarray(48 * at, 48 * at + 48),
  ).filter((levels) => levels.every((level) => level === 200));
  expect(solid.length).toBeGreaterThan(5);
});

test.each([
  [0, [200, 200, 200]],
  [0.5, [96, 148, 200]],
  [1, [44, 109, 200]],
])('colour matching of strength %d', (strength, color) => {
  const beneath = { ...black, image: flat(SIZE, [44, 109, 200]) };
  const { image, labels } = pasted({ colorMatch: [strength, strength] }, beneath);
  const at = 3 * labels.data.indexOf(OUTLIER_LABEL);
  expect([...image.data.subarray(at, at + 3)]).toEqual(color);
});

test('standing objects have their feet on the ground, and grow with their row', () => {
  const isRoad = (x: number, y: number): boolean => x >= 40 && x < 60 && y >= 60;
  const street = { ...black, labels: mapOf(SIZE, (x, y) => (isRoad(x, y) ? 3 : 0)) };
  const options = { groundProbability: 1, horizon: 0.4, groundSize: [0.5, 0.5] } as const;
  const feet = (groundLabels: number[]): boolean[] =>
    Array.from({ length: 40 }, (_, seed) => {
      const box = outlierBounds(pasted({ ...options, groundLabels }, street, seed).labels);
      const bottom = box.y + box.height;
      expect(Math.abs(box.height - Math.max((bottom - 40) / 2, 6))).toBeLessThan(1);
      return isRoad(box.x + (box.width >> 1), bottom - 1);
    });
  expect(feet([3])).not.toContain(false);
  expect(feet([])).toContain(false);
  expect(countOf(pasted({ ...options, groundLabels: [9] }).labels.data, OUTLIER_LABEL)).toBe(3600);
});

test('ground is found by class name', () => {
  expect(groundLabelsOf(CITYSCAPES_CLASSES)).toEqual([0, 1]);
  expect(groundLabelsOf(classesFromNames(['sky', 'Road', 'pavement']))).toEqual([1, 2]);
});

test('a decoy brings its own labels, at its own scale', () => {
  const stripes = {
    image: mapOf(SIZE, (x) => [x, 0, 0]),
    labels: mapOf(SIZE, (x) => x + 1),
  };
  const { image, labels } = pasteDecoy(black, stripes, new Random(2), SQUARE_OF_60);
  const start = labels.data.findIndex(Boolean);
  expect(labels.data[start + 20] - labels.data[start]).toBe(20);
  expect(labels.data.filter(Boolean).length / 3600).toBeCloseTo(1, 1);
  expect(labels.data.every((label, at) => !label || label === image.data[3 * at] + 1)).toBe(true);
});

test('the counts of pastes and decoys cover their ranges', async () => {
  const objects = async (options: Partial<BatchRequest>, label: number): Promise<Set<number>> => {
    const counts = new Set<number>();
    for (let step = 0; step < 150; step++) {
      const { labels } = await mixedBatch({ ...REQUEST, ...options, pasteArea: [0, 0], step });
      const found = countOf(labels, label);
      if (found < 100) counts.add(found);
    }
    return counts;
  };
  expect(await objects({ pasteCount: [1, 3] }, OUTLIER_LABEL)).toEqual(new Set([1, 2, 3]));
  const inliers = sourceOf(black, { ...black, labels: mapOf(SIZE, () => 5) });
  for (const some of [{}, { negatives: undefined }]) {
    expect(await objects({ ...some, inliers, decoyCount: [0, 2] }, 5)).toEqual(new Set([0, 1, 2]));
  }
});

test.each([
  ['mask', 2],
  ['box', 12],
  ['image', 48],
] as const)('negativeRegion %s', async (negativeRegion, count) => {
  const crop = { width: 8, height: 6 };
  const mask = mapOf(crop, (x, y) => Number((x === 1 && y === 1) || (x === 4 && y === 3)));
  const negatives = sourceOf({ image: flat(crop), mask });
  const { labels } = await mixedBatch({
    ...REQUEST,
    negatives,
    negativeRegion,
    negativeShare: 1,
    crop,
  });
  expect([countOf(labels, OUTLIER_LABEL), countOf(labels, IGNORE_LABEL)]).toEqual([
    count,
    48 - count,
  ]);
});

test.each(Object.entries(PASTING_PRESETS))(
  'preset %s keeps labels on their pixels',
  async (_, preset) => {
    const hard = { edgeBlend: [0, 0], colorMatch: [0, 0], colorJitter: 0 } as const;
    const property = fc.asyncProperty(
      sizes(1, 20),
      sizes(1, 30),
      fc.nat(),
      async (half, crop, step) => {
        const request = {
          ...preset,
          inliers: sourceOf(halves({ ...half, width: 2 * half.width })),
          negatives: sourceOf({ image: flat(half) }),
          ...{ seed: 1, step, batchSize: 2, crop },
        };
        const { images, labels } = await mixedBatch({ ...request, ...hard });
        expect(misaligned(images, labels)).toEqual([]);
        expect(await mixedBatch(request)).toEqual(await mixedBatch(request));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 15 });
  },
);

test.each(OUTLINE_SHAPES)('a %s outline is one shape that spans its box', (shape) => {
  for (let seed = 0; seed < 10; seed++) {
    const outline = randomOutline(SIZE, new Random(seed), shape);
    expect(connectedComponents(outline).count).toBe(1);
    const bounds = outlierBounds({
      ...outline,
      data: outline.data.map((inside) => inside * OUTLIER_LABEL),
    });
    expect(Math.min(bounds.width / SIZE.width, bounds.height / SIZE.height)).toBeGreaterThan(0.9);
  }
});

test('an object pasted at its own size keeps every pixel, or is refused', () => {
  const size = { width: 30, height: 30 };
  const isInside = (x: number, y: number): boolean => x >= 5 && x < 25 && y >= x && y < 25;
  const object = {
    image: mapOf(size, (x, y) => [x, y, 7]),
    mask: mapOf(size, (x, y) => Number(isInside(x, y))),
  };
  const { image, labels } = pasteAtOwnSize(black, object, new Random(1))!;
  const colors = (data: Uint8Array, marks: Uint8Array): number[] => [
    ...data.filter((_, at) => marks[Math.floor(at / 3)]),
  ];
  expect(colors(image.data, labels.data)).toEqual(colors(object.image.data, object.mask.data));
  expect(outlierBounds(labels)).toMatchObject({ width: 20, height: 20 });
  expect(pasteAtOwnSize(black, object, new Random(1), { minShare: 211 / 12000 })).toBeUndefined();
  expect(pasteAtOwnSize(halves({ width: 40, height: 19 }), object, new Random(1))).toBeUndefined();
  expect(() => pasteAtOwnSize(black, object, new Random(1), { minShare: 5 })).toThrow(
    'minShare is 5',
  );
});

test('sources are joined end to end', async () => {
  const joined = concatSources([sourceOf('a', 'b'), sourceOf<string>(), sourceOf('c')]);
  expect(joined.length).toBe(3);
  expect(await Promise.all([0, 1, 2].map((index) => joined.load(index)))).toEqual(['a', 'b', 'c']);
  await expect(joined.load(3)).rejects.toThrow('There is no item 3 among 3.');
});
