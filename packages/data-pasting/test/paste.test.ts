import fc from 'fast-check';
import { expect, test } from 'vitest';
import { connectedComponents, IGNORE_LABEL, OUTLIER_LABEL, Random } from '@oodseg/core';
import { negativeSample, pasteNegative, randomOutline } from '@oodseg/data-pasting';
import {
  countOf,
  flat,
  GREEN,
  halves,
  HARD_PASTE,
  mapOf,
  misaligned,
  outlierBounds,
  sizes,
} from './samples.js';

const scene = halves({ width: 80, height: 50 });
const RECTANGLE = { ...HARD_PASTE, pasteArea: [0.05, 0.05], outlineProbability: 0 } as const;
const NEGATIVE_SIZE = { width: 40, height: 40 };
const box = { x: 4, y: 10, width: 30, height: 15 };
const inBox = (x: number, y: number): boolean => x >= 4 && x < 34 && y >= 10 && y < 25;
const boxed = { image: mapOf(NEGATIVE_SIZE, (x, y) => (inBox(x, y) ? GREEN : [9, 9, 9])), box };
const inDisc = (x: number, y: number): boolean => Math.hypot(x - 24.5, y - 19.5) < 12;
const cutOut = {
  image: mapOf(NEGATIVE_SIZE, (x, y) => (inDisc(x, y) ? GREEN : [200, 0, 200])),
  mask: mapOf(NEGATIVE_SIZE, (x, y) => Number(inDisc(x, y))),
};

test('only the box is pasted, with its aspect, at the asked share of the area', () => {
  const { image, labels } = pasteNegative(scene, boxed, new Random(1), RECTANGLE);
  expect(outlierBounds(labels)).toMatchObject({ width: 20, height: 10 });
  expect(countOf(labels.data, OUTLIER_LABEL)).toBe(0.05 * 80 * 50);
  expect(misaligned(image.data, labels.data)).toEqual([]);
});

test('a negative that would not fit shrinks until it does', () => {
  const tall = { image: flat({ width: 10, height: 100 }) };
  const { labels } = pasteNegative(scene, tall, new Random(1), { ...RECTANGLE, pasteArea: [1, 1] });
  expect(outlierBounds(labels)).toMatchObject({ y: 0, width: 5, height: 50 });
});

test('positions reach all four edges', () => {
  const small = halves({ width: 8, height: 5 });
  const places = Array.from({ length: 500 }, (_, seed) => {
    const { x, y } = outlierBounds(pasteNegative(small, boxed, new Random(seed), RECTANGLE).labels);
    return `${x},${y}`;
  });
  expect(new Set(places).size).toBe(7 * 5);
});

test.each([0.025, 0.4])('a cut-out at area %d keeps its shape and gains no fringe', (area) => {
  const { image, labels } = pasteNegative(scene, cutOut, new Random(1), {
    ...HARD_PASTE,
    pasteArea: [area, area],
  });
  expect(countOf(labels.data, OUTLIER_LABEL) / (area * 80 * 50)).toBeCloseTo(Math.PI / 4, 1);
  expect(misaligned(image.data, labels.data)).toEqual([]);
});

test('an outline pastes part of the rectangle', () => {
  const paste = (outlineProbability: number): Uint8Array =>
    pasteNegative(scene, boxed, new Random(3), { ...RECTANGLE, outlineProbability }).labels.data;
  const [rectangle, outline] = [paste(0), paste(1)];
  expect(outline.every((label, at) => label !== OUTLIER_LABEL || rectangle[at] === label)).toBe(
    true,
  );
  expect(countOf(outline, OUTLIER_LABEL)).toBeGreaterThan(60);
  expect(countOf(outline, OUTLIER_LABEL)).toBeLessThan(200);
});

test('outlines are single shapes of varied fullness', () => {
  const shares = Array.from({ length: 50 }, (_, seed) => {
    const outline = randomOutline({ width: 120, height: 80 }, new Random(seed));
    expect(connectedComponents(outline).data.every((component) => component <= 1)).toBe(true);
    return countOf(outline.data, 1) / outline.data.length;
  });
  expect(Math.min(...shares)).toBeGreaterThan(0.25);
  expect(Math.max(...shares) - Math.min(...shares)).toBeGreaterThan(0.2);
});

test('pasting changes the outlier pixels alone, and leaves its inputs as they were', () => {
  const negatives = fc.oneof(
    fc.constantFrom(boxed, cutOut),
    sizes(1, 30).map((size) => ({ image: flat(size) })),
  );
  const property = fc.property(sizes(1, 40), negatives, fc.nat(), (size, negative, seed) => {
    const [sample, before] = [halves(size), structuredClone(negative)];
    const { image, labels } = pasteNegative(sample, negative, new Random(seed), {
      ...HARD_PASTE,
      pasteArea: [0, 1],
    });
    expect(misaligned(image.data, labels.data)).toEqual([]);
    const isKept = (label: number, at: number): boolean => label === sample.labels.data[at];
    expect(labels.data.every((label, at) => label === OUTLIER_LABEL || isKept(label, at))).toBe(
      true,
    );
    expect([sample, negative]).toEqual([halves(size), before]);
  });
  fc.assert(property, { seed: 1 });
});

test('the pasted object is a new instance of unknown depth', () => {
  const instances = { ...scene.labels, data: new Int32Array(80 * 50).fill(26001) };
  const depth = { ...scene.labels, data: new Float32Array(80 * 50).fill(7) };
  const pasted = pasteNegative({ ...scene, instances, depth }, cutOut, new Random(1));
  const kinds = Array.from(pasted.labels.data, (label, at) =>
    [label, pasted.instances!.data[at], pasted.depth!.data[at]].join(),
  );
  expect(new Set(kinds)).toEqual(new Set(['0,26001,7', '18,26001,7', '254,26002,0']));
});

test('a whole negative is an outlier in its mask, else its box, else everywhere', () => {
  const labelled = (inside: (x: number, y: number) => boolean): unknown =>
    mapOf(NEGATIVE_SIZE, (x, y) => (inside(x, y) ? OUTLIER_LABEL : IGNORE_LABEL));
  expect(negativeSample({ ...cutOut, box }).labels).toEqual(labelled(inDisc));
  expect(negativeSample(boxed).labels).toEqual(labelled(inBox));
  expect(negativeSample({ image: boxed.image }).labels).toEqual(labelled(() => true));
  const overhanging = { ...boxed, box: { x: 30, y: -5, width: 99, height: 10 } };
  expect(negativeSample(overhanging).labels).toEqual(labelled((x, y) => x >= 30 && y < 5));
});

test('an empty mask or box pastes nothing, and a mask of the wrong size is refused', () => {
  const blank = { ...cutOut, mask: mapOf(NEGATIVE_SIZE, () => 0) };
  for (const negative of [blank, { ...boxed, box: { ...box, x: 50 } }]) {
    expect(pasteNegative(scene, negative, new Random(1))).toEqual(scene);
  }
  expect(() => pasteNegative(scene, { ...cutOut, image: scene.image }, new Random(1))).toThrow(
    'The mask map is 40×40 but its image is 80×50',
  );
});
