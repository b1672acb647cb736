import type { Random, RgbImage } from '@oodseg/core';
import { resolveBatchOptions } from './options.js';

const MID_GREY = 128;

/** The new level for each of the 256 levels. */
type Curve = Uint8ClampedArray;

/** Tabulates `map`, rounded and clamped. */
export function curveOf(map: (level: number) => number): Curve {
  const curve = new Uint8ClampedArray(256);
  for (let level = 0; level < curve.length; level++) curve[level] = map(level);
  return curve;
}

/** The four bytes of `word` through the curves at `a`, `b`, `c` and `a` again. */
function mapWord(word: number, table: Curve, a: number, b: number, c: number): number {
  return (
    table[a | (word & 255)] |
    (table[b | ((word >> 8) & 255)] << 8) |
    (table[c | ((word >> 16) & 255)] << 16) |
    (table[a | (word >>> 24)] << 24)
  );
}

/** Four pixels at a time, which are three words. Green's curve starts at 256 and blue's at 512. */
function mapWords(words: Int32Array, table: Curve): void {
  for (let at = 0; at < words.length; at += 3) {
    words[at] = mapWord(words[at], table, 0, 256, 512);
    words[at + 1] = mapWord(words[at + 1], table, 256, 512, 0);
    words[at + 2] = mapWord(words[at + 2], table, 512, 0, 256);
  }
}

/** Passes each channel of RGB `data` through its curve, in place. */
export function applyCurves(data: Uint8Array, curves: readonly Curve[]): void {
  const table = new Uint8ClampedArray(3 * 256);
  curves.forEach((curve, channel) => table.set(curve, 256 * channel));
  const words = data.byteOffset % 4 === 0 ? 3 * Math.floor(data.length / 12) : 0;
  if (words > 0) mapWords(new Int32Array(data.buffer, data.byteOffset, words), table);
  for (let at = 4 * words; at < data.length; at++) data[at] = table[256 * (at % 3) + data[at]];
}

/** `jitterColors`, overwriting its image. */
export function jitterColorsInPlace({ data }: RgbImage, random: Random, strength: number): void {
  if (strength === 0) return;
  const near1 = (spread: number): number => random.uniform(1 - spread, 1 + spread);
  const [contrast, brightness] = [near1(strength), near1(strength)];
  const curves = [0, 1, 2].map(() => {
    const gain = brightness * near1(strength / 3);
    return curveOf((level) => gain * (MID_GREY + contrast * (level - MID_GREY)));
  });
  applyCurves(data, curves);
}

/**
 * Maps each level v to brightness · gain · (128 + contrast · (v − 128)). Brightness and contrast are
 * drawn from 1 ± `strength`, and a gain for each of red, green and blue from 1 ± `strength` / 3.
 */
export function jitterColors(image: RgbImage, random: Random, strength: number): RgbImage {
  const copy = { ...image, data: new Uint8Array(image.data) };
  jitterColorsInPlace(copy, random, resolveBatchOptions({ colorJitter: strength }).colorJitter);
  return copy;
}
