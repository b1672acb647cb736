import { overlapOf, scaledSize, wholeOf } from '@oodseg/core';
import type { Box, Negative, Placement, Random, Sample } from '@oodseg/core';
import { matchColors, stamp } from './blend.js';
import { checkFits, clipBox, placeSample, relativeTo } from './geometry.js';
import { coarsened, outlierBox } from './negative.js';
import { checkFraction, logUniform, resolveBatchOptions, type PasteOptions } from './options.js';
import { maskedPatch, outlinedPatch, type Cut, type Patch } from './patch.js';
import { placeAnywhere, placeObject, type Stage } from './placement.js';

/** The part `box` of a picture, which is to be stretched over `placement`. */
export interface Paste {
  readonly picture: Omit<Patch, 'mask'> & Partial<Patch>;
  readonly box: Box;
  readonly placement: Placement;
  readonly random: Random;
}

/** Width over height, about as in photos of objects. */
const DECOY_ASPECTS = [0.6, 1.8] as const;
/** The fade takes at most this share of the shorter side, or a small object would fade away. */
const WIDEST_BLEND_SHARE = 1 / 8;

/** Chooses a place for the outlier in `negative`, if it has one. */
export function planNegative(stage: Stage, negative: Negative, random: Random): Paste | undefined {
  const picture = coarsened(negative, stage.options.negativeRegion);
  const box = outlierBox(picture);
  return box && { picture, box, placement: placeObject(box, stage, random), random };
}

/** Chooses a place as for a negative, and a part of `other` that fills it when enlarged by `zoom`. */
export function planDecoy(stage: Stage, other: Sample, zoom: number, random: Random): Paste {
  const { image, labels } = other;
  checkFits('labels', labels, image);
  const placement = placeObject(
    { width: logUniform(random, DECOY_ASPECTS), height: 1 },
    stage,
    random,
  );
  const factor = Math.min(1 / zoom, image.width / placement.width, image.height / placement.height);
  const box = placeAnywhere(scaledSize(placement, factor), wholeOf(image), random);
  return { picture: { image, labels }, box, placement, random };
}

function visiblePart({ canvas, scene }: Stage, { placement }: Paste): Box | undefined {
  const onScene = overlapOf(placement, scene);
  return onScene && clipBox(onScene, canvas.image);
}

/** The box that a paste reads of its picture: an empty one if it misses the canvas. */
export function partPasted(stage: Stage, paste: Paste | undefined): Box {
  return paste && visiblePart(stage, paste) ? paste.box : wholeOf({ width: 0, height: 0 });
}

function drawPaste(stage: Stage, paste: Paste): void {
  const { canvas, options } = stage;
  const { picture, box, placement, random } = paste;
  const visible = visiblePart(stage, paste);
  if (!visible) return;
  const widest = WIDEST_BLEND_SHARE * Math.min(placement.width, placement.height);
  const blend = Math.min(random.uniform(...options.edgeBlend), widest);
  const strength = random.uniform(...options.colorMatch);
  // The margin keeps the border of the crop from being faded as an edge of the patch.
  const margin = Math.ceil(blend);
  const grown = {
    x: visible.x - margin,
    y: visible.y - margin,
    width: visible.width + 2 * margin,
    height: visible.height + 2 * margin,
  };
  const window = overlapOf(grown, placement) ?? visible;
  const cut: Cut = { box, window, placement: relativeTo(window, placement) };
  const { image, mask } = picture;
  const patch = mask
    ? maskedPatch({ image, mask }, cut)
    : outlinedPatch(picture, cut, random, options);
  const laid = { window, visible, ...patch };
  if (strength > 0) matchColors(canvas.image, laid, strength);
  stamp(canvas, laid, blend);
}

/**
 * Draws `pastes`, the lower in front of the higher. It amounts to pasting before cropping, but
 * computes only what the canvas shows.
 */
export function drawPastes(stage: Stage, pastes: readonly (Paste | undefined)[]): void {
  const bottom = ({ placement }: Paste): number => placement.y + placement.height;
  const ordered = pastes
    .filter((paste) => paste !== undefined)
    .sort((a, b) => bottom(a) - bottom(b));
  for (const paste of ordered) drawPaste(stage, paste);
}

function pasteIntoCopy(
  sample: Sample,
  options: Partial<PasteOptions> | undefined,
  plan: (stage: Stage) => Paste | undefined,
): Sample {
  const scene = wholeOf(sample.image);
  const stage = {
    canvas: placeSample(sample, scene, scene),
    scene,
    options: resolveBatchOptions(options),
  };
  drawPastes(stage, [plan(stage)]);
  return stage.canvas;
}

/**
 * A copy of `sample` with `negative` pasted in and labelled `OUTLIER_LABEL` (Bevandić et al. 2019).
 * It is cut along its mask; without one, its box or whole image is pasted as a rectangle or through
 * a random outline. It keeps its aspect, and shrinks if it would not fit. Where the sample has those
 * maps, it becomes a new instance of unknown depth.
 */
export function pasteNegative(
  sample: Sample,
  negative: Negative,
  random: Random,
  options?: Partial<PasteOptions>,
): Sample {
  return pasteIntoCopy(sample, options, (stage) => planNegative(stage, negative, random));
}

/**
 * A copy of `sample` with a random part of `other` pasted in as a negative would be, but at its own
 * scale and with its own labels. A model that sees such decoys cannot take a seam for an outlier.
 */
export function pasteDecoy(
  sample: Sample,
  other: Sample,
  random: Random,
  options?: Partial<PasteOptions>,
): Sample {
  return pasteIntoCopy(sample, options, (stage) => planDecoy(stage, other, 1, random));
}

/**
 * A copy of `sample` with the mask (or box) of `negative` pasted pixel for pixel at a uniform
 * position, as the WD-Pascal protocol does. Undefined if the object does not fit into the image or
 * has less than `minShare` of its pixels: try another one then.
 */
export function pasteAtOwnSize(
  sample: Sample,
  negative: Negative,
  random: Random,
  { minShare = 0.01 }: { readonly minShare?: number } = {},
): Sample | undefined {
  checkFraction('minShare', minShare);
  const { width, height } = sample.image;
  const box = outlierBox(negative);
  if (!box || box.width > width || box.height > height) return undefined;
  const pixels = negative.mask?.data.reduce((sum, inside) => sum + Math.sign(inside), 0);
  if ((pixels ?? box.width * box.height) < minShare * width * height) return undefined;
  const plain = { outlineProbability: 0, edgeBlend: [0, 0], colorMatch: [0, 0] } as const;
  return pasteIntoCopy(sample, plain, ({ scene }) => ({
    picture: negative,
    box,
    placement: placeAnywhere(box, scene, random),
    random,
  }));
}
