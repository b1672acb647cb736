// Masks here have a bit for each pixel, so that one operation erodes or dilates 32 of them.
import { connectSpans, simd, type ComponentSpans, type ScoreMap, type Size } from '@oodseg/core';
import type { Region } from './region.js';

const { f32x4, i32, i32x4, local, loop, v128 } = simd;

/** Each row ends with an empty word, and an empty row and word lie before and after the image. */
interface BitMask extends Size {
  readonly words: Int32Array;
  readonly wordsPerRow: number;
}

const firstWord = ({ wordsPerRow }: BitMask, y: number): number => (y + 1) * wordsPerRow + 1;

/** Packs whether each of `count` scores is above the float with the bits `bound`, and tells if any is. */
const packAbove = simd.kernel((to, scores, count, bound) => {
  const [limit, any] = [local(i32x4.splat(bound)), local(0)];
  loop(0, count, 32, (x) => {
    const from = local(i32.add(scores, i32.shl(x, 2)));
    const word = local(0);
    for (let bit = 0; bit < 32; bit += 4) {
      word.set(
        i32.or(word, i32.shl(i32x4.bitmask(f32x4.gt(v128.load(from, 4 * bit), limit)), bit)),
      );
    }
    i32.store(i32.add(to, i32.shrU(x, 3)), word);
    any.set(i32.or(any, word));
  });
  return any;
});

/**
 * The pixels above `threshold`, less some that no opening would keep. Every 3×3 square meets one of
 * the rows 2, 5, 8, …, so the rest are read only near such a row that has a pixel.
 */
function bitsAbove({ width, height, data }: ScoreMap, threshold: number): BitMask {
  const wordsPerRow = Math.ceil(width / 32) + 1;
  const words = new Int32Array((height + 2) * wordsPerRow + 2);
  const bits = { width, height, words, wordsPerRow };
  const bound = simd.bitsAtMost(threshold);
  simd.withScratch(() => {
    const [from, to] = [simd.allocate(128 * wordsPerRow), simd.allocate(4 * wordsPerRow)];
    const row = new Float32Array(simd.heap().buffer, from, 32 * wordsPerRow).fill(-Infinity);
    const packed = new Int32Array(simd.heap().buffer, to, wordsPerRow - 1);
    function read(y: number): boolean {
      row.set(data.subarray(y * width, (y + 1) * width));
      const hasAny = packAbove(to, from, width, bound) !== 0;
      if (hasAny) words.set(packed, firstWord(bits, y));
      return hasAny;
    }
    for (let y = 2, unread = 0; y < height; y += 3) {
      if (!read(y)) continue;
      for (unread = Math.max(unread, y - 2); unread <= y + 2 && unread < height; unread++) {
        if (unread !== y) read(unread);
      }
    }
  });
  return bits;
}

function clear(bits: BitMask, region: Region): void {
  for (let span = 0; span < region.length; span += 2) {
    const y = Math.floor(region[span] / bits.width);
    const end = region[span + 1] - y * bits.width;
    for (let x = region[span] - y * bits.width; x < end; x = (x | 31) + 1) {
      const count = Math.min(end - x, 32);
      bits.words[firstWord(bits, y) + (x >> 5)] &= ~((-1 >>> (32 - count)) << (x & 31));
    }
  }
}

/** Erodes, then dilates: what is left is the union of the 3×3 squares that fit in. */
function opened(bits: BitMask): BitMask {
  const { words, wordsPerRow } = bits;
  const result = new Int32Array(words.length);
  const column = (at: number): number =>
    words[at - wordsPerRow] & words[at] & words[at + wordsPerRow];
  for (let at = firstWord(bits, 0), end = firstWord(bits, bits.height); at < end; at++) {
    if (words[at] === 0) continue;
    const own = column(at);
    const eroded =
      own & ((own << 1) | (column(at - 1) >>> 31)) & ((own >>> 1) | (column(at + 1) << 31));
    if (eroded === 0) continue;
    for (let to = at - wordsPerRow; to <= at + wordsPerRow; to += wordsPerRow) {
      result[to - 1] |= eroded << 31;
      result[to] |= eroded | (eroded << 1) | (eroded >>> 1);
      result[to + 1] |= eroded >>> 31;
    }
  }
  return { ...bits, words: result };
}

function componentsOf(bits: BitMask): ComponentSpans {
  const { width, height, words, wordsPerRow } = bits;
  const starts: number[] = [];
  const ends: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let word = 0, at = firstWord(bits, y); word < wordsPerRow; word++, at++) {
      // Set where a pixel differs from the one to its left. The lowest bit goes in each round.
      let changes = words[at] ^ ((words[at] << 1) | (words[at - 1] >>> 31));
      for (; changes !== 0; changes &= changes - 1) {
        const x = 32 * word + 31 - Math.clz32(changes & -changes);
        (starts.length > ends.length ? ends : starts).push(y * width + x);
      }
    }
  }
  return connectSpans(starts, ends, width);
}

/**
 * The 8-connected components of at least `minArea` pixels that score above `threshold` outside the
 * `known` regions, after a 3×3 opening has removed the thin lines along class borders.
 */
export function unknownRegions(
  outlier: ScoreMap,
  threshold: number,
  known: readonly Region[],
  minArea: number,
): Region[] {
  const bits = bitsAbove(outlier, threshold);
  for (const region of known) clear(bits, region);
  const { starts, ends, owners, areas } = componentsOf(opened(bits));
  const regions = areas.map((area): number[] | undefined => (area >= minArea ? [] : undefined));
  owners.forEach((owner, span) => regions[owner]?.push(starts[span], ends[span]));
  return regions.filter((region) => region !== undefined);
}
