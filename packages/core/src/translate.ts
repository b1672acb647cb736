import type { LabelMap } from './maps.js';
import { allocate, heap, i8x16, kernel, local, loop, v128 } from './simd/index.js';
import { when, withScratch } from './simd/index.js';

const CHUNK_BYTES = 1 << 15;
/** A shuffle looks up sixteen entries of a table: what they become, and which of them exist. */
const SLICE = { results: 0, known: 16, firstValue: 32, bytes: 48 };

/** Translates whole vectors in place. Gives a number other than 0 if it met an unknown value. */
const translateVectors = kernel((start, end, slices, slicesEnd) => {
  const [zero, one] = [local(i8x16.splat(0)), local(i8x16.splat(1))];
  const [last, result, unknown] = [
    local(v128.xor(v128.load(start), one)),
    local(zero),
    local(zero),
  ];
  loop(start, end, 16, (at) => {
    const values = local(v128.load(at));
    // Within a region of a label map, each vector is like the last.
    when(v128.anyTrue(v128.xor(values, last)), () => {
      const lacking = local(one);
      last.set(values);
      result.set(zero);
      loop(slices, slicesEnd, SLICE.bytes, (slice) => {
        const places = local(v128.xor(values, v128.load(slice, SLICE.firstValue)));
        result.set(v128.or(result, i8x16.swizzle(v128.load(slice, SLICE.results), places)));
        lacking.set(v128.xor(lacking, i8x16.swizzle(v128.load(slice, SLICE.known), places)));
      });
      unknown.set(v128.or(unknown, lacking));
    });
    v128.store(at, result);
  });
  return v128.anyTrue(unknown);
});

/** The addresses of the first and of the end of the last slice that has any entry. */
function uploadSlices(table: ArrayLike<number>): [start: number, end: number] {
  const start = allocate(16 * SLICE.bytes);
  const bytes = heap();
  let slice = start;
  for (let first = 0; first < 256; first += 16) {
    let known = 0;
    for (let place = 0; place < 16; place++) {
      bytes[slice + SLICE.results + place] = table[first + place];
      known += bytes[slice + SLICE.known + place] = Number(table[first + place] >= 0);
      bytes[slice + SLICE.firstValue + place] = first;
    }
    if (known > 0) slice += SLICE.bytes;
  }
  return [start, slice];
}

/**
 * Replaces each byte v by `table[v]`, in order, up to the first whose entry is negative. Gives the
 * index of that one, or the length if there is none.
 */
export function translateBytes(values: Uint8Array, table: ArrayLike<number>): number {
  let at = 0;
  withScratch(() => {
    const [slices, slicesEnd] = uploadSlices(table);
    const chunk = allocate(CHUNK_BYTES);
    for (let length; (length = Math.min((values.length - at) & -16, CHUNK_BYTES)); at += length) {
      heap().set(values.subarray(at, at + length), chunk);
      if (translateVectors(chunk, chunk + length, slices, slicesEnd)) return;
      values.set(heap().subarray(chunk, chunk + length), at);
    }
  });
  for (; at < values.length && table[values[at]] >= 0; at++) values[at] = table[values[at]];
  return at;
}

/** A copy of `labels` in which each label v is `table[v]`, for a table of 256 entries. */
export function translatedLabels({ width, height, data }: LabelMap, table: Uint8Array): LabelMap {
  const translated = new Uint8Array(data);
  translateBytes(translated, table);
  return { width, height, data: translated };
}
