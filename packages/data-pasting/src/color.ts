import type { Random, RgbImage } from '@oodseg/core';
import { resolveBatchOptions } from './options.js';

const MID_GREY = 128;

type Curve = Uint8ClampedArray;

function applyCurves(data: Uint8Array, red: Curve, green: Curve, blue: Curve): void {
  for (let at = 0; at < data.length; at += 3) {
    data[at] = red[data[at]];
    data[at + 1] = green[data[at + 1]];
    data[at + 2] = blue[data[at + 2]];
  }
}

/** `jitterColors`, overwriting its image. */
export function jitterColorsInPlace({ data }: RgbImage, random: Random, strength: number): void {
  if (strength === 0) return;
  const near1 = (spread: number): number => random.uniform(1 - spread, 1 + spread);
  const [contrast, brightness] = [near1(strength), near1(strength)];
  const [red, green, blue] = [0, 1, 2].map(() => {
    const gain = brightness * near1(strength / 3);
    return new Uint8ClampedArray(256).map(
      (_, level) => gain * (MID_GREY + contrast * (level - MID_GREY)),
    );
  });
  applyCurves(data, red, green, blue);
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
