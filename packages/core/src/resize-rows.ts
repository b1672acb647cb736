// The inner loops of image resizing. Weights sum to 256, so every other byte of a word (0xff00ff)
// has room to share one multiplication. Two taps, the usual case, get loops of their own. The masks
// are written out, as V8 reloads a module's constants for every pixel.
import type { Taps } from './resize-axes.js';

/** Each byte `weight` / 256 of the way from `a` to `b`, rounded. */
function between(a: number, b: number, weight: number): number {
  const even = Math.imul(a & 0xff00ff, 256 - weight) + Math.imul(b & 0xff00ff, weight);
  const odd = Math.imul((a >> 8) & 0xff00ff, 256 - weight) + Math.imul((b >> 8) & 0xff00ff, weight);
  return (((even + 0x800080) >> 8) & 0xff00ff) | ((odd + 0x800080) & ~0xff00ff);
}

/** The words that lie `stride` bytes apart from `at` on, summed by weights `tap` up to `end`. */
function sumTaps(
  bytes: DataView,
  at: number,
  stride: number,
  weights: Int32Array,
  tap: number,
  end: number,
): number {
  let even = 0x800080;
  let odd = 0x800080;
  for (; tap < end; tap++, at = (at + stride) | 0) {
    const word = bytes.getInt32(at, true);
    const weight = weights[tap];
    even = (even + Math.imul(word & 0xff00ff, weight)) | 0;
    odd = (odd + Math.imul((word >> 8) & 0xff00ff, weight)) | 0;
  }
  return ((even >> 8) & 0xff00ff) | (odd & ~0xff00ff);
}

/** The same columns of every row of an image: `length` bytes from `start`, `stride` apart. */
export interface Strip {
  readonly bytes: DataView;
  readonly start: number;
  readonly length: number;
  readonly stride: number;
}

function blendTwoRows(
  bytes: DataView,
  top: number,
  stride: number,
  weight: number,
  row: Int32Array,
): void {
  for (let word = 0, at = top, end = row.length - 1; word < end; word++, at = (at + 4) | 0) {
    row[word] = between(bytes.getInt32(at, true), bytes.getInt32((at + stride) | 0, true), weight);
  }
}

function blendManyRows(
  bytes: DataView,
  top: number,
  stride: number,
  weights: Int32Array,
  row: Int32Array,
): void {
  for (let word = 0, end = row.length - 1; word < end; word++) {
    row[word] = sumTaps(bytes, (top + (word << 2)) | 0, stride, weights, 0, weights.length);
  }
}

/** Blends the rows of `strip` that make up row `y` into `row`, of ⌊`strip.length` / 4⌋ + 1 words. */
export function blendRows(strip: Strip, taps: Taps, y: number, row: Int32Array): void {
  const { bytes, length, stride } = strip;
  const { count, weights } = taps;
  const top = strip.start + taps.first[y] * stride;
  if (count === 2) blendTwoRows(bytes, top, stride, weights[2 * y + 1], row);
  else blendManyRows(bytes, top, stride, weights.subarray(y * count, (y + 1) * count), row);
  // The last word is read byte by byte, as it could reach past the end of the image.
  const last = row.length - 1;
  row[last] = 0;
  for (let at = 4 * last; at < length; at++) {
    let sum = 128;
    for (let tap = 0; tap < count; tap++) {
      sum += bytes.getUint8(top + tap * stride + at) * weights[y * count + tap];
    }
    row[last] |= (sum >> 8) << (8 * (at & 3));
  }
}

/** Each of `packed` is an offset above a weight of 9 bits, which saves a load for each pixel. */
function blendTwoColumns(row: DataView, packed: Int32Array, blended: DataView): void {
  for (let x = 0, to = 0; x < packed.length; x++, to = (to + 3) | 0) {
    const tap = packed[x];
    const at = tap >>> 9;
    blended.setInt32(
      to,
      between(row.getInt32(at, true), row.getInt32(at + 3, true), tap & 511),
      true,
    );
  }
}

function blendManyColumns(
  row: DataView,
  offsets: Int32Array,
  { count, weights }: Taps,
  blended: DataView,
): void {
  for (let x = 0, tap = 0; x < offsets.length; x++, tap += count) {
    blended.setInt32(Math.imul(x, 3), sumTaps(row, offsets[x], 3, weights, tap, tap + count), true);
  }
}

/**
 * Prepares the resampling of RGB rows that begin at pixel `left`. Pixels are read and written as
 * words, so both rows need a spare byte at their end.
 */
export function columnBlender(
  taps: Taps,
  left: number,
): (row: DataView, blended: DataView) => void {
  const offsets = taps.first.map((first) => 3 * (first - left));
  if (taps.count !== 2) return (row, blended) => blendManyColumns(row, offsets, taps, blended);
  const packed = offsets.map((offset, x) => (offset << 9) | taps.weights[2 * x + 1]);
  return (row, blended) => blendTwoColumns(row, packed, blended);
}
