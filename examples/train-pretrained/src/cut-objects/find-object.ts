import { resizeScores, type Mask, type RgbImage } from '@oodseg/core';
import { areaOf, boxBlur, fillHoles, largeParts, maskWhere, outlineOf } from './masks.js';
import type { Patches } from './patches.js';
import { refine } from './refine.js';

/** A photo split into its main objects, its background, and an unsure rest. */
export interface Finding {
  /** The main object, and any others that are nearly as large. */
  readonly objects: Mask;
  readonly background: Mask;
  /** Why the masks should not be trusted, if so. */
  readonly doubt?: string;
}

/** The means of the two groups that `values` best fall into, and the variance they explain (Otsu). */
function twoGroups(values: Float32Array): { low: number; high: number; explained: number } {
  const count = values.length;
  const total = values.reduce((sum, value) => sum + value, 0);
  const scatter = values.reduce((sum, value) => sum + (value - total / count) ** 2, 0);
  let best = { low: 0, high: 1, explained: 0 };
  let below = 0;
  for (const [at, value] of values.toSorted().subarray(0, -1).entries()) {
    below += value;
    const [lows, highs] = [at + 1, count - at - 1];
    const [low, high] = [below / lows, (total - below) / highs];
    const explained = (lows * highs * (high - low) ** 2) / count / scatter;
    if (explained > best.explained) best = { low, high, explained };
  }
  return best;
}

function doubtAbout(objects: Mask, coarse: Mask): string | undefined {
  const area = areaOf(objects);
  const { free, cut } = outlineOf(objects);
  if (area < 0.012 * objects.data.length) return 'too small';
  if (area > 0.7 * objects.data.length || cut > 0.6 * free) return 'fills the frame';
  if (area < 0.55 * areaOf(coarse)) return 'scattered';
  return free ** 2 > 130 * area ? 'ragged' : undefined;
}

/** Splits a photo by its patches' saliency, then refines the split to the pixel. */
export function findObject(photo: RgbImage, { width, height, saliency }: Patches): Finding {
  const { low, high, explained } = twoGroups(saliency);
  const scaled = saliency.map((value) => Math.min(Math.max((value - low) / (high - low), 0), 1));
  const beliefs = resizeScores({ width, height, data: scaled }, photo);
  const patch = Math.ceil(Math.max(photo.width / width, photo.height / height));

  const salient = maskWhere(beliefs, (belief) => belief > 0.5);
  const coarse = fillHoles(largeParts(salient, 0.1), 3 * patch ** 2);
  const objects = fillHoles(largeParts(refine(photo, coarse, patch), 0.15), patch ** 2 / 2);

  const nearObjects = boxBlur(objects, Math.ceil(patch / 2)).data;
  const background = maskWhere(
    boxBlur(beliefs, 2),
    (belief, at) => belief < 0.3 && !nearObjects[at],
  );
  const isClear = explained > 0.74 && high - low > 1.1;
  return { objects, background, doubt: isClear ? doubtAbout(objects, salient) : 'no clear object' };
}
