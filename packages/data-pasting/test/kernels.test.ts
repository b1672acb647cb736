import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '@oodseg/core';
import { applyLines } from '../src/color.js';
import { depthInside } from '../src/inset.js';

test('levels follow their channel’s line to within rounding', () => {
  const lines = [
    { gain: 0.31, offset: 88.3 },
    { gain: 5.3, offset: -341 },
    { gain: 1, offset: 0 },
  ];
  const levels = new Uint8Array(3 * 9001).map((_, at) => at / 3);
  const mapped = levels.slice();
  applyLines(mapped, lines);
  const errors = Array.from(levels, (level, at) => {
    const { gain, offset } = lines[at % 3];
    return Math.abs(mapped[at] - Math.min(Math.max(gain * level + offset, 0), 255));
  });
  expect(Math.max(...errors)).toBeLessThan(0.6);
});

test('a pixel’s depth is its city-block distance from the outside', () => {
  const side = fc.integer({ min: 1, max: 24 });
  const property = fc.property(
    side,
    side,
    fc.integer({ min: 1, max: 9 }),
    (width, height, limit) => {
      const random = new Random(width, height);
      const data = new Uint8Array(width * height).map(() => Number(random.chance(0.98)));
      const holes = [...data.keys()].filter((at) => data[at] === 0);
      const expected = data.map((_, at) => {
        const [x, y] = [at % width, Math.floor(at / width)];
        const toHoles = holes.map(
          (hole) => Math.abs((hole % width) - x) + Math.abs(Math.floor(hole / width) - y),
        );
        return Math.min(limit, x + 1, y + 1, width - x, height - y, ...toHoles);
      });
      expect(depthInside({ width, height, data }, limit)).toEqual(expected);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});
