import { Random, translateBytes } from '@oodseg/core';
import { expect, it } from 'vitest';

it.each([0, 15, 16, 1000, 70_001])('translates %i bytes up to the first unknown', (length) => {
  const random = new Random(length);
  for (let trial = 0; trial < 8; trial++) {
    const known = [...random.permutation(256).subarray(0, 1 + random.integer(trial % 2 ? 255 : 9))];
    const table = new Int16Array(256).fill(-1);
    for (const value of known) table[value] = random.integer(256);
    let value = known[0];
    // The array starts at an odd address, and has flat stretches as well as edges.
    const values = new Uint8Array(length + 1)
      .map(() => (value = random.chance(0.03) ? random.pick(known) : value))
      .subarray(1);
    const stop = trial < 4 ? length : random.integer(length);
    values.fill(table.indexOf(-1), stop, stop + 1);
    const expected = values.map((stored, at) => (at < stop ? table[stored] : stored));
    expect(translateBytes(values, table)).toBe(stop);
    expect(Buffer.compare(values, expected)).toBe(0);
  }
});
