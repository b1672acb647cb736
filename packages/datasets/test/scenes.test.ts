import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CITYSCAPES_CLASSES, InputError, OUTLIER_LABEL, Random, resizeLabels } from '@oodseg/core';
import {
  generateNegative,
  generateScene,
  SCENE_CLASSES,
  sceneNegatives,
} from '../src/scenes/index.js';

const labelOf = (name: string): number => SCENE_CLASSES.findIndex((known) => known.name === name);
const scenes = Array.from({ length: 24 }, (_, seed) =>
  generateScene({ random: new Random(seed), unknowns: true }),
);
const digest = ({ data }: { data: Uint8Array }): string => Buffer.from(data).toString('base64');
const share = (data: Uint8Array, holds: (value: number, at: number) => boolean): number =>
  data.filter(holds).length / data.length;

test('the classes are those of Cityscapes', () => {
  expect(SCENE_CLASSES).toHaveLength(7);
  for (const known of SCENE_CLASSES) {
    expect(CITYSCAPES_CLASSES.find(({ name }) => name === known.name)).toMatchObject(known);
  }
});

test('a scene depends on its random stream alone', () => {
  const random = new Random(0);
  expect(digest(generateScene({ random, unknowns: true }).image)).toBe(digest(scenes[0].image));
  expect(digest(generateScene({ random, unknowns: true }).image)).not.toBe(digest(scenes[0].image));
  expect(new Set(scenes.map(({ labels }) => digest(labels))).size).toBe(scenes.length);
});

test('every class is common enough to learn, and the light varies', () => {
  const labels = Buffer.concat(scenes.map((scene) => scene.labels.data));
  SCENE_CLASSES.forEach(({ name }, index) => {
    expect(
      share(labels, (label) => label === index),
      name,
    ).toBeGreaterThan(0.005);
  });
  const means = scenes.map(({ image }) => image.data.reduce((a, b) => a + b) / image.data.length);
  expect(Math.max(...means) - Math.min(...means)).toBeGreaterThan(50);
});

test('unknowns appear when asked for, and change no other label', () => {
  scenes.forEach(({ labels }, seed) => {
    const plain = generateScene({ random: new Random(seed) }).labels.data;
    expect(plain.includes(OUTLIER_LABEL)).toBe(false);
    expect(labels.data.includes(OUTLIER_LABEL)).toBe(true);
    expect(labels.data.every((label, at) => label === plain[at] || label === OUTLIER_LABEL)).toBe(
      true,
    );
  });
});

test('just the things and unknowns are instances, each of one label and within a car length', () => {
  for (const { labels, instances, depth } of scenes) {
    const isThing = (label: number): boolean => SCENE_CLASSES[label]?.isThing ?? true;
    expect(labels.data.every((label, at) => isThing(label) === instances.data[at] > 0)).toBe(true);
    const count = instances.data.reduce((a, b) => Math.max(a, b));
    for (let instance = 1; instance <= count; instance++) {
      const isIn = (_: number, at: number): boolean => instances.data[at] === instance;
      expect(new Set(labels.data.filter(isIn)).size).toBe(1);
      const metres = depth.data.filter(isIn);
      expect(Math.max(...metres) - Math.min(...metres)).toBeLessThan(5.1);
    }
  }
});

test('the road is a level plane: its inverse depth grows evenly down the rows', () => {
  for (const { labels, depth } of scenes) {
    const road = [...labels.data.keys()].filter((at) => labels.data[at] === labelOf('road'));
    const [far, near] = [road[0], road[road.length - 1]];
    const below = (at: number): number =>
      Math.floor(at / labels.width) - Math.floor(far / labels.width);
    const gain = (at: number): number => 1 / depth.data[at] - 1 / depth.data[far];
    const slope = gain(near) / below(near);
    expect(slope).toBeGreaterThan(0);
    expect(road.every((at) => Math.abs(gain(at) - slope * below(at)) < 1e-5)).toBe(true);
  }
});

test('a larger size shows the same street', () => {
  const size = { width: 768, height: 384 };
  const { labels } = generateScene({ random: new Random(3), size, unknowns: true });
  const shrunk = resizeLabels(labels, scenes[3].labels).data;
  expect(share(shrunk, (label, at) => label === scenes[3].labels.data[at])).toBeGreaterThan(0.999);
});

test('any size is filled, with depth everywhere but the sky, and no sky underfoot', () => {
  const side = fc.integer({ min: 1, max: 90 });
  const property = fc.property(side, side, fc.nat(), (width, height, seed) => {
    const scene = generateScene({ random: new Random(seed), size: { width, height } });
    for (const map of Object.values(scene)) expect(map).toMatchObject({ width, height });
    expect(scene.image.data).toHaveLength(width * height * 3);
    const [labels, depth, sky] = [scene.labels.data, scene.depth.data, labelOf('sky')];
    expect(labels.every((label) => label < SCENE_CLASSES.length)).toBe(true);
    expect(depth.every((z, at) => (labels[at] === sky ? z === 0 : z > 0 && z < 300))).toBe(true);
    expect(labels.subarray(Math.ceil(0.6 * height) * width).includes(sky)).toBe(false);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([0, 12.5, 100_000])('a width of %d is refused', (width) => {
  const size = { width, height: 8 };
  expect(() => generateScene({ random: new Random(1), size })).toThrow(InputError);
});

test('negatives come with a mask, a box or neither', () => {
  const kinds = Array.from({ length: 40 }, (_, seed) => {
    const { image, box, mask } = generateNegative({ random: new Random(seed) });
    expect(image.data).toHaveLength(image.width * image.height * 3);
    if (mask) expect(share(mask.data, Boolean)).toBeGreaterThan(0.05);
    if (box) {
      const margins = [
        box.x,
        box.y,
        image.width - box.x - box.width,
        image.height - box.y - box.height,
      ];
      expect(Math.min(...margins)).toBeGreaterThanOrEqual(0);
    }
    return mask ? 'mask' : box ? 'box' : 'neither';
  });
  expect(new Set(kinds).size).toBe(3);
});

test('a negative of the source depends on its index alone', async () => {
  const [few, many] = [sceneNegatives(5), sceneNegatives()];
  expect(few).toHaveLength(5);
  expect(digest((await few.load(3)).image)).toBe(digest((await many.load(3)).image));
  expect(digest((await few.load(3)).image)).not.toBe(digest((await few.load(4)).image));
});
