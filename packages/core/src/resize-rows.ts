// The inner loops of image resizing. A pixel is one word, 0x00BBGGRR, and weights sum to 256, so red
// and blue have room to share a multiplication. Two taps, the usual case, get loops of their own.
import type { Taps } from './resize-axes.js';

const RED_BLUE = 0xff00ff;
const GREEN = 0xff00;
const HALF = 0x808080;

function pixelOf(redBlueSum: number, greenSum: number): number {
  const redBlue = (redBlueSum + (HALF & RED_BLUE)) >>> 8;
  const green = (greenSum + (HALF & GREEN)) >>> 8;
  return (redBlue & RED_BLUE) | (green & GREEN);
}

/** The pixel `weight` / 256 of the way from `a` to `b`. */
function between(a: number, b: number, weight: number): number {
  const redBlue = a & RED_BLUE;
  const green = a & GREEN;
  return pixelOf(
    ((redBlue << 8) + Math.imul((b & RED_BLUE) - redBlue, weight)) | 0,
    ((green << 8) + Math.imul((b & GREEN) - green, weight)) | 0,
  );
}

/** Resamples a row of three bytes a pixel into `words`. */
export function blendColumns(
  row: DataView,
  { count, first, weights }: Taps,
  words: Int32Array,
): void {
  const { length } = words;
  if (count === 2) {
    for (let x = 0; x < length; x++) {
      const at = Math.imul(first[x], 3);
      words[x] = between(
        row.getInt32(at, true),
        row.getInt32((at + 3) | 0, true),
        weights[(x << 1) | 1],
      );
    }
    return;
  }
  for (let x = 0, tap = 0; x < length; x++) {
    let redBlue = 0;
    let green = 0;
    for (let at = first[x] * 3, end = tap + count; tap < end; tap++, at += 3) {
      const word = row.getInt32(at, true);
      redBlue = (redBlue + Math.imul(word & RED_BLUE, weights[tap])) | 0;
      green = (green + Math.imul(word & GREEN, weights[tap])) | 0;
    }
    words[x] = pixelOf(redBlue, green);
  }
}

/** Blends `rows` by the weights of row `y`, into three bytes a pixel. */
export function blendRows(
  rows: Int32Array[],
  { count, weights }: Taps,
  y: number,
  bytes: DataView,
): void {
  const { length } = rows[0];
  if (count === 2) {
    const upper = rows[0];
    const lower = rows[1];
    const weight = weights[2 * y + 1];
    for (let x = 0; x < length; x++) {
      bytes.setInt32(Math.imul(x, 3), between(upper[x], lower[x], weight), true);
    }
    return;
  }
  for (let x = 0; x < length; x++) {
    let redBlue = 0;
    let green = 0;
    for (let tap = 0; tap < count; tap++) {
      const word = rows[tap][x];
      redBlue = (redBlue + Math.imul(word & RED_BLUE, weights[y * count + tap])) | 0;
      green = (green + Math.imul(word & GREEN, weights[y * count + tap])) | 0;
    }
    bytes.setInt32(x * 3, pixelOf(redBlue, green), true);
  }
}
