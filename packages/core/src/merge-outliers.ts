import { checkArrayType } from './checks.js';
import { InputError } from './errors.js';
import { OUTLIER_LABEL } from './labels.js';
import { formatSize, sameSize, type LabelMap, type ScoreMap } from './maps.js';
import { allocate, bytesOf, f32x4, heap, i16x8, i32, i32x4, i8x16, kernel } from './simd/index.js';
import { bitsAtMost, local, loop, v128, withScratch } from './simd/index.js';

const CHUNK_PIXELS = 4096;

/** `bound` is the bits of a float. Gives whether it met a NaN. */
const markChunk = kernel((labels, scores, count, bound) => {
  const [limit, nans] = [local(i32x4.splat(bound)), local(i32x4.splat(0))];
  loop(0, count, 16, (at) => {
    const [a, b, c, d] = [0, 16, 32, 48].map((offset) => {
      const four = local(v128.load(i32.add(scores, i32.shl(at, 2)), offset));
      nans.set(v128.or(nans, f32x4.ne(four, four)));
      return f32x4.gt(four, limit);
    });
    const above = i8x16.narrowI16x8S(i16x8.narrowI32x4S(a, b), i16x8.narrowI32x4S(c, d));
    const here = local(i32.add(labels, at));
    v128.store(here, v128.bitselect(i8x16.splat(OUTLIER_LABEL), v128.load(here), above));
  });
  return v128.anyTrue(nans);
});

/** `mergeOutliers`, overwriting `classes`. It also tells whether any score is NaN. */
export function markOutliers(
  classes: LabelMap,
  scores: ScoreMap,
  threshold: number,
): { hasNaN: boolean } {
  if (!sameSize(classes, scores)) {
    throw new InputError(
      `The classes are ${formatSize(classes)} and the scores ${formatSize(scores)}: resize one to the other.`,
    );
  }
  checkArrayType('the scores', scores.data, 'Float32Array');
  const bound = bitsAtMost(threshold);
  return withScratch(() => {
    const [labels, floats] = [allocate(CHUNK_PIXELS), allocate(4 * CHUNK_PIXELS)];
    // The last vector of a small map reads on, and must find no NaN there.
    const scratch = heap().fill(0, floats, floats + 4 * CHUNK_PIXELS);
    let nans = 0;
    for (let at = 0; at < classes.data.length; at += CHUNK_PIXELS) {
      const part = classes.data.subarray(at, at + CHUNK_PIXELS);
      scratch.set(part, labels);
      scratch.set(bytesOf(scores.data.subarray(at, at + CHUNK_PIXELS)), floats);
      nans |= markChunk(labels, floats, part.length, bound);
      part.set(scratch.subarray(labels, labels + part.length));
    }
    return { hasNaN: nans !== 0 };
  });
}

/** A copy of `classes` with `OUTLIER_LABEL` wherever the score is above `threshold`. */
export function mergeOutliers(classes: LabelMap, scores: ScoreMap, threshold = 0.5): LabelMap {
  const merged = {
    width: classes.width,
    height: classes.height,
    data: new Uint8Array(classes.data),
  };
  markOutliers(merged, scores, threshold);
  return merged;
}
