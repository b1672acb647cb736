import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random, scanPolygon, type Point } from '@oodseg/core';

const CANVAS = { width: 13, height: 9 };

function visits(...polygons: Point[][]): number[] {
  const counts = new Array<number>(CANVAS.width * CANVAS.height).fill(0);
  for (const polygon of polygons) {
    scanPolygon(polygon, CANVAS, (y, left, right) => {
      for (let x = left; x < right; x++) counts[y * CANVAS.width + x]++;
    });
  }
  return counts;
}

/** By the angle that the outline sweeps around the point: an odd number of turns is inside. */
function contains(polygon: Point[], x: number, y: number): boolean {
  const angles = polygon.map((corner) => Math.atan2(corner[1] - y, corner[0] - x));
  const swept = angles.reduce((sum, angle, at) => {
    const step = angles[(at + 1) % angles.length] - angle;
    return sum + Math.atan2(Math.sin(step), Math.cos(step));
  }, 0);
  return Math.round(swept / (2 * Math.PI)) % 2 !== 0;
}

test('visits just the pixels whose centres are inside, however the polygon crosses or overhangs', () => {
  const property = fc.property(fc.nat(), fc.integer({ min: 3, max: 9 }), (seed, length) => {
    const random = new Random(seed);
    const polygon = Array.from({ length }, (): Point => [
      random.uniform(-5, 18),
      random.uniform(-5, 14),
    ]);
    const actual = visits(polygon);
    const expected = actual.map((_, at) =>
      Number(contains(polygon, (at % CANVAS.width) + 0.5, Math.floor(at / CANVAS.width) + 0.5)),
    );
    expect(actual).toEqual(expected);
  });
  fc.assert(property, { seed: 1 });
});

test('two triangles whose shared edge runs through pixel centres cover each pixel once', () => {
  const diagonal: Point[] = [
    [0, 0],
    [13, 13],
  ];
  expect(new Set(visits([...diagonal, [13, 0]], [...diagonal, [0, 13]]))).toEqual(new Set([1]));
});
