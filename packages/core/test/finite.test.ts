import { expect, test } from 'vitest';
import { allFinite } from '@oodseg/core';

test('one value that is not finite is found wherever it stands', () => {
  const extremes = [3.4e38, -3.4e38, 1e-45, -0, 0];
  const values = Float32Array.from({ length: 10_001 }, (_, at) => extremes[at % 5]).subarray(1);
  expect([values, new Float32Array()].map(allFinite)).toEqual([true, true]);
  for (const at of [0, 3, 4095, 4096, 8191, 8192, 9999]) {
    for (const bad of [NaN, Infinity, -Infinity])
      expect(allFinite(values.with(at, bad))).toBe(false);
  }
});
