import {
  scaledSize,
  scaleFactor,
  type Placement,
  type Random,
  type Sample,
  type Scaling,
  type Size,
} from '@oodseg/core';
import { jitterColorsInPlace } from './color.js';
import { placeSample, zoomDepthInPlace } from './geometry.js';
import { logUniform, resolveBatchOptions, type AugmentOptions } from './options.js';

/** Slides a picture so that it covers the crop or, along an axis where it is smaller, lies in it. */
function slide({ width, height }: Size, crop: Size, random: Random, flipChance: number): Placement {
  const offset = (slack: number): number =>
    Math.min(slack, 0) + random.integer(Math.abs(slack) + 1);
  const [x, y] = [offset(crop.width - width), offset(crop.height - height)];
  return { x, y, width, height, flip: random.chance(flipChance) };
}

/** A random scale, position and flip for an inlier image, relative to the crop. */
export function placeInlier(
  image: Size,
  crop: Size,
  random: Random,
  options: AugmentOptions,
): Placement {
  const size = scaledSize(
    image,
    scaleFactor(image, options) * logUniform(random, options.scaleJitter),
  );
  return slide(size, crop, random, options.flipProbability);
}

/** How many times larger than at the model's own scale `placement` shows an inlier image. */
export function jitterZoom(image: Size, placement: Size, scaling: Scaling): number {
  return placement.width / scaledSize(image, scaleFactor(image, scaling)).width;
}

/**
 * {@link placeInlier} for a whole negative. Its resolution says nothing of its subject's size, so it is
 * scaled to just fill the crop, and jitter only enlarges it.
 */
export function placeNegative(
  image: Size,
  crop: Size,
  random: Random,
  options: AugmentOptions,
): Placement {
  const filling = Math.max(crop.width / image.width, crop.height / image.height);
  const size = scaledSize(image, filling * Math.max(logUniform(random, options.scaleJitter), 1));
  return slide(size, crop, random, options.flipProbability);
}

/**
 * A randomly scaled, cropped, flipped and recoloured copy of `sample`, of size `crop`. Depth is
 * divided by the random zoom, but not by `scale` or `shorterSide`, which prediction applies too.
 */
export function augmentSample(
  sample: Sample,
  crop: Size,
  random: Random,
  options?: Partial<AugmentOptions>,
): Sample {
  const resolved = resolveBatchOptions(options);
  const placement = placeInlier(sample.image, crop, random, resolved);
  const augmented = placeSample(sample, crop, placement);
  zoomDepthInPlace(augmented, jitterZoom(sample.image, placement, resolved));
  jitterColorsInPlace(augmented.image, random, resolved.colorJitter);
  return augmented;
}
