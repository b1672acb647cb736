import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IGNORE_LABEL, OUTLIER_LABEL, Random, type Sample } from '@oodseg/core';
import { augmentSample, cropSample, flipSample, jitterColors } from '@oodseg/data-pasting';
import { pasteNegative, scaleSample } from '@oodseg/data-pasting';
import { countOf, flat, halves, HARD_PASTE, mapOf, misaligned, sizes, STEADY } from './samples.js';

const SIZE = { width: 3, height: 2 };
const numbered: Sample = {
  image: mapOf(SIZE, (x, y) => [x, y, 9]),
  labels: { ...SIZE, data: Uint8Array.of(1, 2, 3, 4, 5, 6) },
  instances: { ...SIZE, data: Int32Array.of(0, 0, 26001, 0, 0, 26002) },
  depth: { ...SIZE, data: Float32Array.of(9, 8, 7.5, 6, 5, 4.5) },
};

test.each([0.7, 1.5])('labels never blend and stay on their pixels at scale %d', (factor) => {
  const scaled = scaleSample(halves({ width: 8, height: 8 }), factor);
  expect(scaled.labels.width).toBe(Math.round(8 * factor));
  const cropped = cropSample(flipSample(scaled), { x: -1, y: 1, width: 10, height: 8 });
  const negative = { image: flat({ width: 5, height: 5 }) };
  const pasted = pasteNegative(cropped, negative, new Random(1), {
    ...HARD_PASTE,
    pasteArea: [0.1, 0.1],
  });
  for (const { image, labels } of [scaled, cropped, pasted]) {
    expect(misaligned(image.data, labels.data)).toEqual([]);
  }
  expect(new Set(pasted.labels.data)).toEqual(new Set([0, 18, OUTLIER_LABEL, IGNORE_LABEL]));
});

test('cropping moves every map and pads with ignore', () => {
  const { image, labels, instances, depth } = cropSample(numbered, { x: 1, y: 1, ...SIZE });
  expect([...labels.data]).toEqual([5, 6, 255, 255, 255, 255]);
  expect([...image.data.subarray(0, 6)]).toEqual([1, 1, 9, 2, 1, 9]);
  expect([...instances!.data]).toEqual([0, 26002, 0, 0, 0, 0]);
  expect([...depth!.data]).toEqual([5, 4.5, 0, 0, 0, 0]);
});

test('flipping mirrors every map and undoes itself', () => {
  const flipped = flipSample(numbered);
  expect([...flipped.labels.data]).toEqual([3, 2, 1, 6, 5, 4]);
  expect(flipped.image).toEqual(mapOf(SIZE, (x, y) => [2 - x, y, 9]));
  expect(flipSample(flipped)).toEqual(numbered);
});

test('a random crop is aligned, and padded only as far as the image is too small', () => {
  const scales = fc.constantFrom(0.5, 0.7, 1, 1.5, 3);
  const property = fc.property(
    sizes(2, 30),
    sizes(1, 30),
    scales,
    fc.nat(),
    (size, crop, scale, seed) => {
      const options = { ...STEADY, scale, flipProbability: 0.5 };
      const { image, labels } = augmentSample(halves(size), crop, new Random(seed), options);
      expect(misaligned(image.data, labels.data)).toEqual([]);
      const [width, height] = (['width', 'height'] as const).map((side) =>
        Math.min(Math.round(size[side] * scale), crop[side]),
      );
      expect(countOf(labels.data, IGNORE_LABEL)).toBe(crop.width * crop.height - width * height);
    },
  );
  fc.assert(property, { seed: 1 });
});

test('crops reach every position, mirrored and not', () => {
  const random = new Random(1);
  const options = { ...STEADY, flipProbability: 0.5 };
  const crops = Array.from({ length: 100 }, () =>
    augmentSample(numbered, { width: 2, height: 1 }, random, options).labels.data.join(''),
  );
  expect(new Set(crops)).toEqual(new Set(['12', '23', '45', '56', '21', '32', '54', '65']));
});

test('scale jitter multiplies the base scale and is uniform in its logarithm', () => {
  const [random, line] = [new Random(1), halves({ width: 50, height: 1 })];
  const options = { scale: 2, scaleJitter: [0.5, 2] } as const;
  const widths = Array.from({ length: 400 }, () => {
    const { labels } = augmentSample(line, { width: 300, height: 1 }, random, options);
    return 300 - countOf(labels.data, IGNORE_LABEL);
  }).sort((a, b) => a - b);
  expect(widths[0]).toBeCloseTo(50, -1);
  expect(widths[399]).toBeCloseTo(200, -1);
  expect(Math.abs(widths[200] - 100)).toBeLessThan(10);
});

test('colour jitter is mild, keeps levels in order, and is off at 0', () => {
  const ramp = mapOf({ width: 256, height: 1 }, (x) => [x, x, x]);
  expect(jitterColors(ramp, new Random(1), 0)).toEqual(ramp);
  for (let seed = 0; seed < 20; seed++) {
    const { data } = jitterColors(ramp, new Random(seed), 0.2);
    expect(data).not.toEqual(ramp.data);
    expect(data.every((level, at) => at < 3 || level >= data[at - 3])).toBe(true);
    expect(Math.abs(data[128 * 3] - 128)).toBeLessThanOrEqual(36);
  }
});

test('bad arguments are refused by name', () => {
  expect(() => scaleSample(numbered, 0)).toThrow('scale is 0: use a number above 0.');
  expect(() => cropSample(numbered, { x: 0, y: 0, width: 0, height: 1 })).toThrow('width is 0');
  expect(() => cropSample(numbered, { x: 0.5, y: 0, ...SIZE })).toThrow('whole pixels');
  expect(() => jitterColors(numbered.image, new Random(1), 2)).toThrow('colorJitter is 2');
  expect(() => flipSample({ ...numbered, image: flat({ width: 4, height: 2 }) })).toThrow(
    'The labels map is 3×2 but its image is 4×2',
  );
});
