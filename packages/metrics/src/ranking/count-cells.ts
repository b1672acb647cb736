// The loop that every inlier pixel goes through once a ranking is full.
import { simd } from '@oodseg/core';
import type { KeyBuffer } from './keys.js';

const { allocate, heap, i32, i32x4, local, loop, upload, v128 } = simd;

const CHUNK_KEYS = 4096;

/** `keyOfBits`, in place. */
const toKeys = simd.kernel((start, end) => {
  loop(start, end, 16, (at) => {
    const bits = local(v128.load(at));
    const sign = local(i32x4.shrS(bits, 31));
    v128.store(at, i32x4.sub(sign, v128.xor(v128.and(bits, i32x4.splat(0x7fffffff)), sign)));
  });
});

/** Counts each key in its cell or, if that is full, moves it to `rest`. Gives the end of `rest`. */
const countOrKeep = simd.kernel((start, end, table, counts, rest) => {
  loop(start, end, 4, (at) => {
    const key = local(i32.load(at));
    const block = local(i32.add(table, i32.shl(i32.shrU(key, 16), 4)));
    const within = i32.shrU(i32.mul(i32.and(key, 0xffff), i32.load(block, 4)), 16);
    const cell = local(i32.add(counts, i32.add(i32.load(block), within)));
    const count = local(i32.load8U(cell));
    // Whether a cell is full is a matter of chance, so a branch would be slow.
    const fits = local(i32.lt(count, i32.load(block, 8)));
    i32.store8(cell, i32.add(count, fits));
    i32.store(rest, key);
    rest.set(i32.add(rest, i32.shl(i32.eqz(fits), 2)));
  });
  return rest;
});

/**
 * Adds the float32 values of `parts` to `counts`. `table` has four numbers for each block of keys:
 * its first cell, its cells, their limit and a spare. Keys that do not fit go to `rest`.
 */
export function countInCells(
  parts: readonly Int32Array[],
  table: Int32Array,
  counts: Uint8Array,
  rest: KeyBuffer,
): void {
  simd.withScratch(() => {
    const [blocks, cells] = [upload(table), upload(counts)];
    const [start, kept] = [allocate(4 * CHUNK_KEYS), allocate(4 * CHUNK_KEYS)];
    const words = new Int32Array(heap().buffer);
    for (const part of parts) {
      for (let at = 0; at < part.length; at += CHUNK_KEYS) {
        const chunk = part.subarray(at, at + CHUNK_KEYS);
        words.set(chunk, start / 4);
        toKeys(start, start + chunk.byteLength);
        const end = countOrKeep(start, start + chunk.byteLength, blocks, cells, kept);
        rest.append(words.subarray(kept / 4, end / 4));
      }
    }
    counts.set(heap().subarray(cells, cells + counts.length));
  });
}
