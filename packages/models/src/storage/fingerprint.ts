import type { NamedArrays } from '@oodseg/io';

/**
 * 16 hex digits that depend on every name, shape and value, but not on the arrays' order. It tells
 * weights apart, and is no defence against forgery. Stored models hold it, so it must not change.
 */
export function fingerprint(arrays: NamedArrays): string {
  let [low, high] = [1, 2];
  function absorb(words: Int32Array): void {
    let [a, b] = [low, high];
    for (let at = 0; at < words.length; at++) {
      a = Math.imul(a ^ words[at], 0x85ebca6b);
      a ^= a >>> 15;
      b = Math.imul(b + a, 0xc2b2ae35);
      b ^= b >>> 13;
    }
    [low, high] = [a, b];
  }
  for (const [name, { shape, data }] of [...arrays].sort(([a], [b]) => (a < b ? -1 : 1))) {
    absorb(Int32Array.from([...new TextEncoder().encode(name), ...shape]));
    absorb(new Int32Array(data.buffer, data.byteOffset, data.length));
  }
  return [high, low].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}
