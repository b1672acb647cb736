import { runEnds, type ClassInfo, type LabelMap, type RgbImage, type ScoreMap } from '@oodseg/core';

/** The share of white in an outlier's colour, in 256ths. */
const OUTLIER_OPACITY = 208;
/** Four pixels fill three words. */
const GROUP_BYTES = 12;

const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** The mean of each of two words' four bytes, rounded down. */
const byteMeans = (a: number, b: number): number => (a & b) + (((a ^ b) >>> 1) & 0x7f7f7f7f);

/** Pixels halfway between those of `image` and the colours of their classes; white for no class. */
export function tintByClass(
  image: RgbImage,
  { data: labels }: LabelMap,
  classes: readonly ClassInfo[],
): Uint8Array {
  const palette = new Uint8Array(256 * GROUP_BYTES).fill(255);
  palette.set(classes.flatMap(({ color }) => [...color, ...color, ...color, ...color]));
  const source = image.data;
  const tinted = new Uint8Array(source.length);
  const [colors, from, to] = [palette, source, tinted].map(viewOf);
  const runEnd = runEnds(labels);
  for (let pixel = 0; pixel < labels.length;) {
    const color = labels[pixel] * GROUP_BYTES;
    const first = colors.getInt32(color, true);
    const second = colors.getInt32(color + 4, true);
    const third = colors.getInt32(color + 8, true);
    let at = 3 * pixel;
    pixel = runEnd(pixel);
    const end = 3 * pixel;
    for (; at + GROUP_BYTES <= end; at += GROUP_BYTES) {
      to.setInt32(at, byteMeans(from.getInt32(at, true), first), true);
      to.setInt32(at + 4, byteMeans(from.getInt32(at + 4, true), second), true);
      to.setInt32(at + 8, byteMeans(from.getInt32(at + 8, true), third), true);
    }
    for (let place = color; at < end; at++) tinted[at] = (source[at] + palette[place++]) >> 1;
  }
  return tinted;
}

/** Where the score is above `threshold`, sets `pixels` to those of `image`, made nearly white. */
export function whitenAbove(
  pixels: Uint8Array,
  { data: source }: RgbImage,
  { data: scores }: ScoreMap,
  threshold: number,
): void {
  for (let pixel = 0; pixel < scores.length; pixel++) {
    if (!(scores[pixel] > threshold)) continue;
    for (let at = 3 * pixel; at < 3 * pixel + 3; at++) {
      pixels[at] = (source[at] * (256 - OUTLIER_OPACITY) + 255 * OUTLIER_OPACITY) >> 8;
    }
  }
}
