import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IGNORE_LABEL, InputError, OUTLIER_LABEL, Random } from '@oodseg/core';
import type { Negative, Source } from '@oodseg/core';
import { DEFAULT_BATCH_OPTIONS, PASTING_PRESETS } from '@oodseg/data-pasting';
import { mixedBatch, type Batch, type BatchRequest } from '@oodseg/data-pasting';
import { shuffledIndex } from '../src/schedule.js';
import {
  countOf,
  flat,
  halves,
  HARD_PASTE,
  mapOf,
  misaligned,
  sizes,
  sourceOf,
  STEADY,
} from './samples.js';

const SIZE = { width: 24, height: 16 };
const REQUEST: BatchRequest = {
  ...HARD_PASTE,
  inliers: sourceOf(halves(SIZE), halves({ width: 30, height: 20 })),
  negatives: sourceOf({ image: flat({ width: 7, height: 5 }) }),
  seed: 1,
  step: 0,
  batchSize: 4,
  crop: SIZE,
};

/** The share of outlier pixels in each sample. */
function outlierShares({ labels, count }: Batch): number[] {
  const pixels = labels.length / count;
  return Array.from(
    { length: count },
    (_, index) =>
      countOf(labels.subarray(index * pixels, (index + 1) * pixels), OUTLIER_LABEL) / pixels,
  );
}

test.each([0.7, 1.5])('labels never blend and stay on their pixels at scale %d', async (scale) => {
  const size = { width: 8, height: 8 };
  const inliers = sourceOf(halves(size));
  const options = { ...STEADY, scale, flipProbability: 0.5, batchSize: 32, crop: size };
  const { images, labels } = await mixedBatch({ ...REQUEST, ...options, inliers });
  expect(misaligned(images, labels)).toEqual([]);
  const padding = scale < 1 ? [IGNORE_LABEL] : [];
  expect(new Set(labels)).toEqual(new Set([0, 18, OUTLIER_LABEL, ...padding]));
});

test('images and labels agree for any sizes', async () => {
  const anySize = sizes(1, 30);
  const property = fc.asyncProperty(
    anySize,
    anySize,
    anySize,
    fc.nat(),
    async (a, b, crop, step) => {
      const even = { width: 2 * a.width, height: a.height };
      const sources = { inliers: sourceOf(halves(even)), negatives: sourceOf({ image: flat(b) }) };
      const batch = await mixedBatch({ ...REQUEST, ...sources, crop, step, colorJitter: 0 });
      expect(batch).toMatchObject({ count: 4, size: crop });
      expect(batch.images).toHaveLength(4 * crop.width * crop.height * 3);
      expect(misaligned(batch.images, batch.labels)).toEqual([]);
      // However small they are, whole negatives fill the crop.
      expect(outlierShares(batch).filter((_, index) => index % 2 === 1)).toEqual([1, 1]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a sample depends on the seed and its position, not on batch size or loading order', async () => {
  const whole = await mixedBatch({ ...REQUEST, batchSize: 12 });
  let delay = 12;
  const inliers: BatchRequest['inliers'] = {
    length: REQUEST.inliers.length,
    load: async (index) => {
      await new Promise((resolve) => setTimeout(resolve, (delay -= 2)));
      return REQUEST.inliers.load(index);
    },
  };
  const parts = await Promise.all(
    [0, 1, 2].map((step) => mixedBatch({ ...REQUEST, inliers, step })),
  );
  expect(parts.flatMap(({ images }) => [...images])).toEqual([...whole.images]);
  expect(parts.flatMap(({ labels }) => [...labels])).toEqual([...whole.labels]);
  expect((await mixedBatch({ ...REQUEST, seed: 2 })).labels).not.toEqual(parts[0].labels);
});

test('the defaults are the perspective preset', () => {
  expect(DEFAULT_BATCH_OPTIONS).toMatchObject(PASTING_PRESETS.perspective);
});

test('each inlier comes once an epoch, in a new order', async () => {
  const pixel = { width: 1, height: 1 };
  const numbers = Array.from({ length: 23 }, (_, index) => index);
  const inliers = sourceOf(
    ...numbers.map((label) => ({ image: flat(pixel), labels: mapOf(pixel, () => label) })),
  );
  const options = { crop: pixel, batchSize: 92, pasteProbability: 0 };
  const { labels } = await mixedBatch({ ...REQUEST, ...options, inliers });
  const order = labels.filter((label) => label !== OUTLIER_LABEL);
  const epochs = [order.slice(0, 23), order.slice(23)];
  expect(epochs[0]).not.toEqual(epochs[1]);
  for (const epoch of epochs) expect([...epoch.sort()]).toEqual(numbers);
});

test('shuffling is a permutation for any count, and puts any item anywhere', () => {
  const order = (count: number, epoch: number): number[] =>
    Array.from({ length: count }, (_, at) =>
      shuffledIndex(epoch * count + at, count, new Random(1)),
    );
  const property = fc.property(fc.integer({ min: 1, max: 150 }), fc.nat(), (count, epoch) => {
    expect(order(count, epoch).sort((a, b) => a - b)).toEqual([...new Array(count).keys()]);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
  const counts = new Array<number>(49).fill(0);
  for (let epoch = 0; epoch < 700; epoch++)
    order(7, epoch).forEach((item, at) => counts[7 * at + item]++);
  expect(Math.min(...counts)).toBeGreaterThan(65);
  expect(Math.max(...counts)).toBeLessThan(135);
});

test.each([0, 0.25, 0.3, 0.5, 1])('whole negatives are a steady %d of a batch', async (share) => {
  let total = 0;
  for (let step = 0; step < 10; step++) {
    const batch = await mixedBatch({ ...REQUEST, step, batchSize: 8, negativeShare: share });
    const count = outlierShares(batch).filter((outliers) => outliers === 1).length;
    expect(Math.abs(count - 8 * share)).toBeLessThan(1);
    total += count;
  }
  expect(total).toBe(80 * share);
});

test('pasting happens with its probability, and before cropping', async () => {
  const pasted = async (options: Partial<BatchRequest>): Promise<number[]> => {
    const base = { ...REQUEST, ...STEADY, inliers: sourceOf(halves(SIZE)), batchSize: 300 };
    const paste = { negativeShare: 0, outlineProbability: 0, pasteArea: [0.09, 0.09] } as const;
    return outlierShares(await mixedBatch({ ...base, ...paste, ...options })).filter(Boolean);
  };
  expect(await pasted({})).toEqual(new Array(300).fill(35 / 384));
  expect((await pasted({ pasteProbability: 0.3 })).length / 300).toBeCloseTo(0.3, 1);
  const zoomed = await pasted({ scale: 2 });
  expect(zoomed.length).toBeLessThan(290);
  expect(Math.max(...zoomed)).toBe((4 * 35) / 384);
  expect(await pasted({ negatives: undefined, negativeShare: 0.5 })).toEqual([]);
});

test('outside its box, a whole negative is ignored', async () => {
  const negatives = sourceOf({ image: flat(SIZE), box: { x: 2, y: 3, width: 10, height: 5 } });
  const options = { ...STEADY, negativeShare: 1, batchSize: 1 };
  const { labels } = await mixedBatch({ ...REQUEST, ...options, negatives });
  expect([countOf(labels, OUTLIER_LABEL), countOf(labels, IGNORE_LABEL)]).toEqual([50, 334]);
});

test('an unreadable image fails the batch with its own error', async () => {
  const error = new InputError('a.jpg is not an image');
  const negatives: Source<Negative> = { length: 1, load: () => Promise.reject(error) };
  await expect(mixedBatch({ ...REQUEST, negatives })).rejects.toBe(error);
});

test.each<[Partial<BatchRequest>, string]>([
  [{ batchSize: 0 }, 'batchSize is 0: give a whole number from 1.'],
  [{ step: -1 }, 'step is -1'],
  [{ crop: { width: 8, height: 7.5 } }, 'crop.height is 7.5'],
  [{ negativeShare: 50 }, 'negativeShare is 50: use a number from 0 to 1.'],
  [{ scale: NaN }, 'scale is NaN'],
  [{ scaleJitter: [2, 1] }, 'scaleJitter is [2, 1]: use [low, high] in that order'],
  [{ pasteArea: [0, 5] }, 'pasteArea is [0, 5]'],
  [{ pasteCount: [1, 2.5] }, 'each a whole number from 0 to 64'],
  [{ outlineShapes: [] }, 'outlineShapes is []: use a list that is not empty'],
  [{ groundLabels: [254] }, 'groundLabels is [254]'],
  [{ inliers: sourceOf() }, 'inliers is empty'],
  [{ negatives: sourceOf() }, 'negatives is empty'],
])('refuses %j', async (change, message) => {
  const batch = mixedBatch({ ...REQUEST, ...change });
  await expect(batch).rejects.toThrow(InputError);
  await expect(batch).rejects.toThrow(message);
});

test('overwrites the arrays that it is given, whatever they held', async () => {
  const request = { ...REQUEST, scale: 0.5 };
  const fresh = await mixedBatch(request);
  const into = { images: fresh.images.map(() => 7), labels: fresh.labels.map(() => 7) };
  const batch = await mixedBatch({ ...request, into });
  expect(batch).toEqual(fresh);
  expect(batch.images).toBe(into.images);
  await expect(mixedBatch({ ...request, into, batchSize: 2 })).rejects.toThrow(/^into holds/);
});
