// Masks here have a bit for each pixel, so that one operation erodes or dilates 32 of them.
import { connectSpans, type ComponentSpans, type ScoreMap, type Size } from '@oodseg/core';
import type { Region } from './region.js';

/** Each row ends with an empty word, and an empty row and word lie before and after the image. */
interface BitMask extends Size {
  readonly words: Int32Array;
  readonly wordsPerRow: number;
}

const firstWord = ({ wordsPerRow }: BitMask, y: number): number => (y + 1) * wordsPerRow + 1;

function wordAbove(scores: Float32Array, start: number, end: number, threshold: number): number {
  let word = 0;
  for (let at = end - 1; at >= start; at--) word = (word << 1) | +(scores[at] > threshold);
  return word;
}

/**
 * The pixels above `threshold`, less some that no opening would keep. Every 3×3 square holds one
 * pixel of the rows and columns 2, 5, 8, …, so the rest are read only near such a pixel.
 */
function bitsAbove({ width, height, data }: ScoreMap, threshold: number): BitMask {
  const wordsPerRow = Math.ceil(width / 32) + 1;
  const words = new Int32Array((height + 2) * wordsPerRow + 2);
  const bits = { width, height, words, wordsPerRow };
  function read(word: number, y: number): void {
    const [start, end] = [32 * word, Math.min(32 * word + 32, width)];
    for (let row = y - 2; row <= y + 2 && row < height; row++) {
      const first = row * width;
      words[firstWord(bits, row) + word] ||= wordAbove(data, first + start, first + end, threshold);
    }
  }
  for (let y = 2; y < height; y += 3) {
    for (let x = 2, unread = 0; x < width; x += 3) {
      if (!(data[y * width + x] > threshold)) continue;
      for (unread = Math.max(unread, (x - 2) >> 5); unread <= (x + 2) >> 5; unread++)
        read(unread, y);
    }
  }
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
