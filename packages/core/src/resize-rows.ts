// The inner loops of image resizing. Weights sum to 256, so every other byte of a word has room to
// share one multiplication. Two taps, the usual case, get loops of their own.
import type { Taps } from './resize-axes.js';

const EVEN_BYTES = 0xff00ff;
const HALVES = 0x800080;

/** Rounds the weighted sums of the even and of the odd bytes, and interleaves them again. */
function wordOf(evenSums: number, oddSums: number): number {
  return (((evenSums + HALVES) >>> 8) & EVEN_BYTES) | ((oddSums + HALVES) & ~EVEN_BYTES);
}

function evenTimes(word: number, weight: number): number {
  return Math.imul(word & EVEN_BYTES, weight);
}

/** Each byte `weight` / 256 of the way from `a` to `b`. */
function between(a: number, b: number, weight: number): number {
  return wordOf(
    (evenTimes(a, 256 - weight) + evenTimes(b, weight)) | 0,
    (evenTimes(a >> 8, 256 - weight) + evenTimes(b >> 8, weight)) | 0,
  );
}

/** The weighted sum of the words that lie `stride` bytes apart from `at` on. */
function sumTaps(
  bytes: DataView,
  at: number,
  stride: number,
  { count, weights }: Taps,
  index: number,
): number {
  let even = 0;
  let odd = 0;
  for (let tap = Math.imul(index, count), end = (tap + count) | 0; tap < end; tap++) {
    const word = bytes.getInt32(at, true);
    even = (even + evenTimes(word, weights[tap])) | 0;
    odd = (odd + evenTimes(word >> 8, weights[tap])) | 0;
    at = (at + stride) | 0;
  }
  return wordOf(even, odd);
}

/** The same columns of every row of an image: `length` bytes from `start`, `stride` apart. */
export interface Strip {
  readonly bytes: DataView;
  readonly start: number;
  readonly length: number;
  readonly stride: number;
}

/** Blends the rows of `strip` that make up row `y`, byte by byte, into `row`. */
export function blendRows(strip: Strip, taps: Taps, y: number, row: Int32Array): void {
  const { bytes, length, stride } = strip;
  const top = (strip.start + Math.imul(taps.first[y], stride)) | 0;
  const words = length >> 2;
  if (taps.count === 2) {
    const weight = taps.weights[2 * y + 1];
    for (let word = 0, at = top; word < words; word++, at = (at + 4) | 0) {
      row[word] = between(
        bytes.getInt32(at, true),
        bytes.getInt32((at + stride) | 0, true),
        weight,
      );
    }
  } else {
    for (let word = 0; word < words; word++)
      row[word] = sumTaps(bytes, (top + (word << 2)) | 0, stride, taps, y);
  }
  // A last whole word could reach past the end of the image.
  row[words] = 0;
  for (let at = 4 * words; at < length; at++) {
    let sum = 128;
    for (let tap = 0; tap < taps.count; tap++) {
      sum += bytes.getUint8(top + tap * stride + at) * taps.weights[y * taps.count + tap];
    }
    row[words] |= (sum >> 8) << (8 * (at & 3));
  }
}

const WEIGHT_BITS = 9;
const WEIGHT_MASK = 2 ** WEIGHT_BITS - 1;

/**
 * Prepares the resampling of RGB rows that begin at pixel `left`. Pixels are read and written as
 * words, so both rows need a spare byte at their end.
 */
export function columnBlender(
  taps: Taps,
  left: number,
): (row: DataView, blended: DataView) => void {
  const offsets = taps.first.map((first) => 3 * (first - left));
  if (taps.count !== 2) return (row, blended) => blendMany(row, offsets, taps, blended);
  // Offset and weight share a word, which saves a load for each pixel.
  const packed = offsets.map((offset, x) => (offset << WEIGHT_BITS) | taps.weights[2 * x + 1]);
  return (row, blended) => blendPairs(row, packed, blended);
}

function blendPairs(row: DataView, packed: Int32Array, blended: DataView): void {
  for (let x = 0; x < packed.length; x++) {
    const tap = packed[x];
    const at = tap >>> WEIGHT_BITS;
    const pixel = between(row.getInt32(at, true), row.getInt32(at + 3, true), tap & WEIGHT_MASK);
    blended.setInt32(Math.imul(x, 3), pixel, true);
  }
}

function blendMany(row: DataView, offsets: Int32Array, taps: Taps, blended: DataView): void {
  for (let x = 0; x < offsets.length; x++) {
    blended.setInt32(Math.imul(x, 3), sumTaps(row, offsets[x], 3, taps, x), true);
  }
}
