import { expect, test } from 'vitest';
import { KeptPrograms } from '../src/prediction/kept-programs.js';
import type { Program } from '../src/prediction/program.js';

/** The keys that are compiled and those that are freed, when shapes of this side come in this order. */
function history(side: number, weightBytes: number, keys: string) {
  const kept = new KeptPrograms(weightBytes);
  let [compiled, freed] = ['', ''];
  for (const key of keys) {
    kept.use(key, { width: side, height: side }, () => {
      compiled += key;
      return { dispose: () => void (freed += key) } as Program;
    });
  }
  return { compiled, freed };
}

test('a dozen small shapes are kept, and the one unused for longest goes first', () => {
  expect(history(512, 1e6, 'abcdefghijkl'.repeat(2) + 'am')).toEqual({
    compiled: 'abcdefghijklm',
    freed: 'b',
  });
});

test('of large shapes or models fewer are kept, but always two', () => {
  expect(history(4096, 1e6, 'ababc')).toEqual({ compiled: 'abc', freed: 'a' });
  expect(history(64, 6e8, 'abcabcd')).toEqual({ compiled: 'abcd', freed: 'a' });
});
