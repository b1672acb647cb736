import type { Mask, RgbImage, ScoreMap } from '@oodseg/core';
import { boxBlur, maskWhere } from './masks.js';

const ROUNDS = 3;
/** Neighbours are taken every half patch, up to this many on each side. */
const REACH = 4;
/** Colours this many grey levels apart count as different. */
const COLOUR_SCALE = 16;
/** Above a half, because a patch that is only partly object is salient as a whole. */
const THRESHOLD = 0.56;

const LIKENESS = Float32Array.from({ length: 3 * 255 ** 2 + 1 }, (_, squared) =>
  Math.max(Math.exp(-squared / (2 * COLOUR_SCALE ** 2)), 1e-4),
);

/** The share of the pixels near `at`, weighed by their likeness to it, that are in the mask. */
function vote({ width, height, data }: RgbImage, mask: Mask, at: number, step: number): number {
  const [x, y] = [at % width, Math.floor(at / width)];
  let [inside, all] = [0, 0];
  for (let row = y - REACH * step; row <= y + REACH * step; row += step) {
    for (let column = x - REACH * step; column <= x + REACH * step; column += step) {
      const other = row * width + column;
      if (row < 0 || row >= height || column < 0 || column >= width || other === at) continue;
      const red = data[3 * at] - data[3 * other];
      const green = data[3 * at + 1] - data[3 * other + 1];
      const blue = data[3 * at + 2] - data[3 * other + 2];
      const weight = LIKENESS[red * red + green * green + blue * blue];
      inside += weight * mask.data[other];
      all += weight;
    }
  }
  return inside / all;
}

/**
 * Moves a coarse mask's outline to the photo's colour edges: each pixel near it follows its
 * neighbours of like colour, as in a dense CRF. `patch` is the mask's resolution, in pixels.
 */
export function refine(photo: RgbImage, coarse: Mask, patch: number): Mask {
  const step = Math.ceil(patch / 2);
  const prior = boxBlur(boxBlur(coarse, step), step).data;
  let mask = coarse;
  for (let round = 0; round < ROUNDS; round++) {
    const data = prior.map((belief, at) =>
      belief < 0.1 || belief > 0.97 ? belief : 0.35 * belief + 0.65 * vote(photo, mask, at, step),
    );
    const beliefs: ScoreMap = { ...coarse, data };
    mask = maskWhere(boxBlur(beliefs, 1), (belief) => belief > THRESHOLD);
  }
  return maskWhere(boxBlur(mask, 1), (share) => share > 0.5);
}
