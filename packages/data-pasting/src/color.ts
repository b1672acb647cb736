import { checkRgb, simd, type Random, type RgbImage } from '@oodseg/core';
import { resolveBatchOptions } from './options.js';

const { i16x8, i8x16, local, loop, v128 } = simd;

const MID_GREY = 128;

/** Takes a level v to `gain` · v + `offset`, for a gain below 8. */
export interface Line {
  readonly gain: number;
  readonly offset: number;
}

/** Levels are worked on with this many bits after the point, and gains with 8 more. */
const FRACTION_BITS = 4;
/** After three vectors of eight levels, the channels are in the same lanes again. */
const PERIOD = 24;
const CHUNK_BYTES = 2 * PERIOD * 512;

/** `lines` holds a period's gains and then its offsets, in 16 bits each. */
const mapLevels = simd.kernel((start, end, lines) => {
  const [gains, offsets] = [0, 2 * PERIOD].map((first) =>
    [0, 16, 32].map((part) => local(v128.load(lines, first + part))),
  );
  loop(start, end, 2 * PERIOD, (at) => {
    const eight = (nth: number): simd.Vector => {
      const scaled = i16x8.q15mulrSatS(i16x8.shl(v128.load8x8U(at, 8 * nth), 7), gains[nth % 3]);
      return i16x8.shrS(i16x8.addSatS(scaled, offsets[nth % 3]), FRACTION_BITS);
    };
    for (const nth of [0, 2, 4])
      v128.store(at, i8x16.narrowI16x8U(eight(nth), eight(nth + 1)), 8 * nth);
  });
});

/** Passes each channel of RGB `data` through its line, in place, rounding and clamping. */
export function applyLines(data: Uint8Array, lines: readonly Line[]): void {
  simd.withScratch(() => {
    const [table, chunk] = [simd.allocate(4 * PERIOD), simd.allocate(CHUNK_BYTES)];
    const heap = simd.heap();
    const fixed = new Int16Array(heap.buffer, table);
    for (let lane = 0; lane < PERIOD; lane++) {
      const { gain, offset } = lines[lane % 3];
      fixed[lane] = Math.round(gain * (256 << FRACTION_BITS));
      fixed[PERIOD + lane] = Math.round((offset + 0.5) * (1 << FRACTION_BITS));
    }
    for (let at = 0; at < data.length; at += CHUNK_BYTES) {
      const part = data.subarray(at, at + CHUNK_BYTES);
      heap.set(part, chunk);
      mapLevels(chunk, chunk + part.length, table);
      part.set(heap.subarray(chunk, chunk + part.length));
    }
  });
}

/** `jitterColors`, overwriting its image. */
export function jitterColorsInPlace({ data }: RgbImage, random: Random, strength: number): void {
  if (strength === 0) return;
  const near1 = (spread: number): number => random.uniform(1 - spread, 1 + spread);
  const [contrast, brightness] = [near1(strength), near1(strength)];
  const lines = [0, 1, 2].map(() => {
    const gain = brightness * near1(strength / 3);
    return { gain: gain * contrast, offset: gain * MID_GREY * (1 - contrast) };
  });
  applyLines(data, lines);
}

/**
 * Maps each level v to brightness · gain · (128 + contrast · (v − 128)). Brightness and contrast are
 * drawn from 1 ± `strength`, and a gain for each of red, green and blue from 1 ± `strength` / 3.
 */
export function jitterColors(image: RgbImage, random: Random, strength: number): RgbImage {
  checkRgb(image);
  const copy = { ...image, data: new Uint8Array(image.data) };
  jitterColorsInPlace(copy, random, resolveBatchOptions({ colorJitter: strength }).colorJitter);
  return copy;
}
