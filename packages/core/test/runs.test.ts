import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runEnds } from '../src/index.js';

test.each([Uint8Array, Uint16Array, Int32Array])('finds the end of any run in a $name', (Type) => {
  const run = fc.tuple(fc.constantFrom(0, 1, 255, 256, 257, -1), fc.integer({ min: 1, max: 50 }));
  const agrees = fc.property(fc.array(run), (runs) => {
    const flat = runs.flatMap(([value, length]) => new Array<number>(length).fill(value));
    // Dropping the first value leaves the words unaligned.
    const values = new Type(flat).subarray(1);
    const expected = [...values].map((value, start, all) => {
      const end = all.findIndex((other, at) => at > start && other !== value);
      return end < 0 ? all.length : end;
    });
    expect([...values.keys()].map(runEnds(values))).toEqual(expected);
  });
  fc.assert(agrees, { seed: 1, numRuns: 50 });
});
