// Masks here have a bit for each pixel, so that one operation erodes or dilates 32 of them.
import { componentSpans, type Mask, type ScoreMap, type Size } from '@oodseg/core';
import type { Region } from './region.js';

/** Each row ends with an empty word, and an empty row and word lie before and after the image. */
interface BitMask extends Size {
  readonly words: Int32Array;
  readonly wordsPerRow: number;
}

const firstWord = ({ wordsPerRow }: BitMask, y: number): number => (y + 1) * wordsPerRow + 1;

function bitsAbove({ width, height, data }: ScoreMap, threshold: number): BitMask {
  const wordsPerRow = Math.ceil(width / 32) + 1;
  const words = new Int32Array((height + 2) * wordsPerRow + 2);
  const bits = { width, height, words, wordsPerRow };
  for (let y = 0; y < height; y++) {
    const rowEnd = (y + 1) * width;
    for (let start = y * width, to = firstWord(bits, y); start < rowEnd; start += 32) {
      let word = 0;
      for (let at = Math.min(start + 32, rowEnd) - 1; at >= start; at--) {
        word = (word << 1) | +(data[at] > threshold);
      }
      words[to++] = word;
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

function toMask(bits: BitMask): Mask {
  const { width, height, words } = bits;
  const data = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, from = firstWord(bits, y); x < width; x += 32) {
      for (let word = words[from++], at = y * width + x; word !== 0; word >>>= 1) {
        data[at++] = word & 1;
      }
    }
  }
  return { width, height, data };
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
  const { starts, ends, owners, areas } = componentSpans(toMask(opened(bits)));
  const regions = areas.map((area): number[] | undefined => (area >= minArea ? [] : undefined));
  owners.forEach((owner, span) => regions[owner]?.push(starts[span], ends[span]));
  return regions.filter((region) => region !== undefined);
}
