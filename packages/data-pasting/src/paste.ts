import { drawImage, drawLabels, OUTLIER_LABEL } from '@oodseg/core';
import type { Box, Mask, Negative, Placement, Random } from '@oodseg/core';
import type { RgbImage, Sample, Size } from '@oodseg/core';
import { blankImage, blankMap, clipBox, placeSample } from './geometry.js';
import { relativeTo, scaledSize, wholeOf } from './geometry.js';
import { outlierBox } from './negative.js';
import { resolveBatchOptions, type PasteOptions } from './options.js';
import { randomOutline } from './outline.js';

/** Pixels ready to paste: those of `image` where `mask` is set. */
interface Patch {
  readonly image: RgbImage;
  readonly mask: Mask;
}

/** A uniform position within `scene` for an object of a random area and unchanged aspect. */
function placeObject(
  object: Size,
  scene: Placement,
  random: Random,
  { pasteArea }: PasteOptions,
): Placement {
  const area = random.uniform(...pasteArea) * scene.width * scene.height;
  const factor = Math.min(
    Math.sqrt(area / (object.width * object.height)),
    scene.width / object.width,
    scene.height / object.height,
  );
  const { width, height } = scaledSize(object, factor);
  const x = scene.x + random.integer(scene.width - width + 1);
  const y = scene.y + random.integer(scene.height - height + 1);
  return { x, y, width, height, flip: scene.flip };
}

/** The `box` of `image`, stretched over `placement` on a new image of `size`. */
function drawBox(image: RgbImage, box: Box, size: Size, placement: Placement): RgbImage {
  const [object, drawn] = [blankImage(box), blankImage(size)];
  drawImage(object, image, relativeTo(box, wholeOf(image)));
  drawImage(drawn, object, placement);
  return drawn;
}

/**
 * Resamples a cut-out weighted by its mask. Otherwise the colour around it, often black, would bleed
 * into its rim, and a model could learn to find that rim.
 */
function maskedPatch(source: Patch, box: Box, size: Size, placement: Placement): Patch {
  const [colors, coverage] = [blankImage(source.image), blankImage(source.image)];
  for (let at = 0; at < colors.data.length; at++) {
    if (source.mask.data[(at / 3) | 0] === 0) continue;
    colors.data[at] = source.image.data[at];
    coverage.data[at] = 255;
  }
  const image = drawBox(colors, box, size, placement);
  const weights = drawBox(coverage, box, size, placement).data;
  const mask = blankMap(size, Uint8Array);
  for (let at = 0; at < weights.length; at++) {
    if (weights[at] < 128) continue;
    image.data[at] = Math.round((image.data[at] * 255) / weights[at]);
    mask.data[(at / 3) | 0] = 1;
  }
  return { image, mask };
}

function plainPatch(
  image: RgbImage,
  box: Box,
  size: Size,
  placement: Placement,
  outline?: Mask,
): Patch {
  const mask = blankMap(size, Uint8Array);
  if (outline) drawLabels(mask, outline, placement);
  else mask.data.fill(1);
  return { image: drawBox(image, box, size, placement), mask };
}

function stamp({ image, labels, instances, depth }: Sample, patch: Patch, box: Box): void {
  const instance = 1 + (instances?.data.reduce((a, b) => Math.max(a, b), 0) ?? 0);
  const [inside, colors] = [patch.mask.data, patch.image.data];
  for (let y = 0, from = 0; y < box.height; y++) {
    const start = (box.y + y) * image.width + box.x;
    for (let to = start; to < start + box.width; to++, from++) {
      if (inside[from] === 0) continue;
      image.data[to * 3] = colors[from * 3];
      image.data[to * 3 + 1] = colors[from * 3 + 1];
      image.data[to * 3 + 2] = colors[from * 3 + 2];
      labels.data[to] = OUTLIER_LABEL;
      if (instances) instances.data[to] = instance;
      if (depth) depth.data[to] = 0;
    }
  }
}

/**
 * Pastes `negative` into the image that lies at `scene`, of which `canvas` shows a part. It amounts
 * to pasting before cropping, but computes only what the canvas shows.
 */
export function drawNegative(
  canvas: Sample,
  scene: Placement,
  negative: Negative,
  random: Random,
  options: PasteOptions,
): void {
  const box = outlierBox(negative);
  if (!box) return;
  const placement = placeObject(box, scene, random, options);
  const visible = clipBox(placement, canvas.image);
  if (!visible) return;
  const { image, mask } = negative;
  const within = relativeTo(visible, placement);
  if (mask) return stamp(canvas, maskedPatch({ image, mask }, box, visible, within), visible);
  const isOutlined = random.chance(options.outlineProbability);
  const outline = isOutlined ? randomOutline(placement, random) : undefined;
  stamp(canvas, plainPatch(image, box, visible, within, outline), visible);
}

/**
 * A copy of `sample` with `negative` pasted, unblended, at a uniform position and labelled
 * `OUTLIER_LABEL` (Bevandić et al. 2019). It is cut along its mask; without one, its box or whole
 * image is pasted as a rectangle or through a random outline. It keeps its aspect, and shrinks if it
 * would not fit. Where the sample has those maps, it becomes a new instance of unknown depth.
 */
export function pasteNegative(
  sample: Sample,
  negative: Negative,
  random: Random,
  options?: Partial<PasteOptions>,
): Sample {
  const scene = wholeOf(sample.image);
  const pasted = placeSample(sample, scene, scene);
  drawNegative(pasted, scene, negative, random, resolveBatchOptions(options));
  return pasted;
}
