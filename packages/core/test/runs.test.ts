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

test.each([Uint8Array, Uint16Array, Int32Array])(
  'crosses long runs of a $name, from anywhere',
  (Type) => {
    const lengths = [8191, 1, 1, 8191, 16383, 1, 70000, 3, 32765];
    const ends = lengths.map((_, run) => lengths.slice(0, run + 1).reduce((a, b) => a + b));
    const values = new Type(ends[ends.length - 1]);
    ends.forEach((end, run) => values.fill(run + 1, end - lengths[run], end));
    const runEnd = runEnds(values);
    expect([0, ...ends.slice(0, -1)].map(runEnd)).toEqual(ends);
    const agrees = fc.property(
      fc.nat(values.length - 1),
      (start) => runEnd(start) === ends[values[start] - 1],
    );
    fc.assert(agrees, { seed: 1 });
  },
);
