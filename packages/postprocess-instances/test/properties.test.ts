import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  connectedComponents,
  decodeMask,
  encodeMask,
  encodeRegions,
  Random,
  resizeScores,
} from '@oodseg/core';
import type { Mask, Size } from '@oodseg/core';
import { findInstances, instancesFromScores } from '@oodseg/postprocess-instances';
import { findCentres } from '../src/centres.js';
import { encodeRegion } from '../src/region.js';
import { painted } from './maps.js';

const sizes = (most: number) =>
  fc.record({ width: fc.integer({ min: 1, max: most }), height: fc.integer({ min: 1, max: 20 }) });
const check = (most: number, property: (size: Size, random: Random) => void) =>
  fc.assert(
    fc.property(sizes(most), fc.nat(), (size, seed) => property(size, new Random(seed))),
    { seed: 1, numRuns: 200 },
  );
const noise = ({ width, height }: Size, random: Random, mean = 0, deviation = 1) => ({
  width,
  height,
  data: Float32Array.from({ length: width * height }, () => random.normal(mean, deviation)),
});

function opened({ width, height, data }: Mask): Mask {
  const result = new Uint8Array(data.length);
  for (let y = 0; y + 3 <= height; y++) {
    for (let x = 0; x + 3 <= width; x++) {
      const square = [0, 1, 2].flatMap((row) => [0, 1, 2].map((at) => (y + row) * width + x + at));
      if (square.every((at) => data[at])) for (const at of square) result[at] = 1;
    }
  }
  return { width, height, data: result };
}

test('a region has the run lengths of its mask, however its rows are cut up', () => {
  check(12, (size, random) => {
    const data = Uint8Array.from(noise(size, random, random.normal(0, 2)).data, (v) => +(v > 0));
    const region = [...data.keys()].flatMap((at) => (data[at] ? [at, at + 1] : []));
    expect(encodeRegion(region, size)).toEqual(encodeMask({ ...size, data }));
  });
});

test('unknown objects are the components of the opened mask', () => {
  check(100, (size, random) => {
    const scores = noise(size, random, random.normal(1, 0.7));
    const above = { ...size, data: Uint8Array.from(scores.data, (score) => +(score > 0)) };
    const components = connectedComponents(opened(above));
    const found = instancesFromScores(scores, 0, { minArea: 1 });
    expect(found.map(({ mask }) => mask)).toEqual(encodeRegions(components, components.count));
  });
});

test('every pixel of a thing, and no other, joins the centre nearest to where it points', () => {
  check(24, (size, random) => {
    const stride = 1 + random.integer(4);
    const grid = { width: Math.ceil(size.width / stride), height: Math.ceil(size.height / stride) };
    const [dy, dx] = [0, 1].map(() => noise(grid, random, 0, 3));
    const classes = {
      ...size,
      data: Uint8Array.from(noise(size, random, 1).data, (v) => +(v > 0)),
    };
    const maps = {
      ...grid,
      stride,
      heat: noise(grid, random).data,
      offsets: Float32Array.from(
        { length: 2 * dy.data.length },
        (_, at) => [dy, dx][at % 2].data[at >> 1],
      ),
      classes,
      confidence: painted(size, 1),
      things: [1],
    };
    const whole = { width: grid.width * stride, height: grid.height * stride };
    const [down, across] = [dy, dx].map((plane) => resizeScores(plane, whole).data);
    const centres = findCentres(maps, size);
    const owners = Int32Array.from(classes.data, (label, at) => {
      const [x, y] = [at % size.width, Math.floor(at / size.width)];
      const place = y * whole.width + x;
      const away = centres.map((one) =>
        Math.hypot(x + across[place] - one.x, y + down[place] - one.y),
      );
      return label && 1 + away.indexOf(Math.min(...away));
    });
    const expected = encodeRegions({ ...size, data: owners }, centres.length).filter((mask) =>
      decodeMask(mask).data.includes(1),
    );
    const { instances } = findInstances({ outlier: painted(size, 0), centres: maps });
    expect(instances.map(({ mask }) => mask)).toEqual(expected);
  });
});
