// Cutting out the pixels that are to be pasted.
import { drawImage, drawLabels, wholeOf } from '@oodseg/core';
import type {
  Box,
  LabelMap,
  Mask,
  PartialImage,
  Placement,
  Random,
  RgbImage,
  Size,
} from '@oodseg/core';
import { blankImage, blankMap, relativeTo } from './geometry.js';
import type { PasteOptions } from './options.js';
import { randomOutline } from './outline.js';

/** Pixels ready to paste: those of `image` where `mask` is set. Without `labels` they are outliers. */
export interface Patch {
  readonly image: RgbImage;
  readonly mask: Mask;
  readonly labels?: LabelMap;
}

/** A patch of size `window` is to show the part `box` of a picture, stretched over `placement`. */
export interface Cut {
  readonly box: Box;
  readonly window: Size;
  readonly placement: Placement;
}

function cropImage(image: RgbImage, box: Box): RgbImage {
  const part = blankImage(box);
  drawImage(part, image, relativeTo(box, wholeOf(image)));
  return part;
}

/** The part `box` of `image` as an image of its own, without a copy. */
function viewThrough(box: Box, image: PartialImage): PartialImage {
  const held = relativeTo(box, image.held ?? wholeOf(image));
  return { width: box.width, height: box.height, data: image.data, held };
}

function cropMap(map: LabelMap, box: Box): LabelMap {
  const part = blankMap(box, Uint8Array);
  drawLabels(part, map, relativeTo(box, wholeOf(map)));
  return part;
}

function stretchImage(image: RgbImage, { window, placement }: Cut): RgbImage {
  const drawn = blankImage(window);
  drawImage(drawn, image, placement);
  return drawn;
}

function stretchMap(map: LabelMap, { window, placement }: Cut): LabelMap {
  const drawn = blankMap(window, Uint8Array);
  drawLabels(drawn, map, placement);
  return drawn;
}

/**
 * Resamples a cut-out weighted by its mask. Otherwise the colour around it, often black, would bleed
 * into its rim, and a model could learn to find that rim.
 */
export function maskedPatch(source: Patch, cut: Cut): Patch {
  const [colors, coverage] = [cropImage(source.image, cut.box), blankImage(cut.box)];
  const inside = cropMap(source.mask, cut.box).data;
  for (let pixel = 0, at = 0; pixel < inside.length; pixel++, at += 3) {
    if (inside[pixel] !== 0) coverage.data[at] = 255;
    else colors.data[at] = colors.data[at + 1] = colors.data[at + 2] = 0;
  }
  const image = stretchImage(colors, cut);
  const weights = stretchImage(coverage, cut).data;
  const mask = blankMap(cut.window, Uint8Array);
  for (let pixel = 0; pixel < mask.data.length; pixel++) {
    const weight = weights[3 * pixel];
    if (weight < 128) continue;
    mask.data[pixel] = 1;
    if (weight === 255) continue;
    for (let at = 3 * pixel; at < 3 * pixel + 3; at++) {
      image.data[at] = Math.round((image.data[at] * 255) / weight);
    }
  }
  return { image, mask };
}

/** A rectangle of a picture or, as chance has it, a random outline within that rectangle. */
export function outlinedPatch(
  { image, labels }: Omit<Patch, 'mask'>,
  cut: Cut,
  random: Random,
  { outlineProbability, outlineShapes }: PasteOptions,
): Patch {
  const outline = random.chance(outlineProbability)
    ? randomOutline(cut.placement, random, random.pick(outlineShapes))
    : undefined;
  const mask = outline ? stretchMap(outline, cut) : blankMap(cut.window, Uint8Array);
  if (!outline) mask.data.fill(1);
  return {
    image: stretchImage(viewThrough(cut.box, image), cut),
    mask,
    labels: labels && stretchMap(cropMap(labels, cut.box), cut),
  };
}
