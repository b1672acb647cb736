// Joining a patch to the picture beneath it.
import { OUTLIER_LABEL, runEnds, type Box, type RgbImage, type Sample } from '@oodseg/core';
import { applyLines } from './color.js';
import { depthInside } from './inset.js';
import type { Patch } from './patch.js';

/** A patch that lies at `window` of the canvas, and is drawn where that meets `visible`. */
export interface LaidPatch extends Patch {
  readonly window: Box;
  readonly visible: Box;
}

const LARGEST_GAIN = 3;
/** Added to both means, so that the ratio of two dark colours stays near 1. */
const DARK_LEVEL = 8;

/** Is given `length` pixels that start at `from` of a patch and at `to` of the canvas. */
type Visit = (from: number, to: number, length: number) => void;

/** Visits each visible stretch of a row in which `values`, a map of the patch, is equal and not 0. */
function forEachStretch(
  { window, visible }: LaidPatch,
  values: Uint8Array,
  canvasWidth: number,
  visit: Visit,
): void {
  const runEnd = runEnds(values);
  for (let y = visible.y, end = 0; y < visible.y + visible.height; y++) {
    const start = (y - window.y) * window.width + visible.x - window.x;
    const [stop, shift] = [start + visible.width, y * canvasWidth + visible.x - start];
    for (let from = start; from < stop; from = end) {
      if (end <= from) end = runEnd(from);
      if (values[from] !== 0) visit(from, from + shift, Math.min(end, stop) - from);
    }
  }
}

function addColors(sums: Float64Array, { data }: RgbImage, start: number, length: number): void {
  let red = 0;
  let green = 0;
  let blue = 0;
  for (let at = 3 * start, end = 3 * (start + length); at < end; at += 3) {
    red += data[at];
    green += data[at + 1];
    blue += data[at + 2];
  }
  sums[0] += red + DARK_LEVEL * length;
  sums[1] += green + DARK_LEVEL * length;
  sums[2] += blue + DARK_LEVEL * length;
}

/** Moves the patch's colours by the gain (mean beneath / own mean) ^ `strength`, for each channel. */
export function matchColors(canvas: RgbImage, patch: LaidPatch, strength: number): void {
  const { mask, image } = patch;
  const [own, beneath] = [new Float64Array(3), new Float64Array(3)];
  forEachStretch(patch, mask.data, canvas.width, (from, to, length) => {
    addColors(own, image, from, length);
    addColors(beneath, canvas, to, length);
  });
  const lines = [0, 1, 2].map((channel) => {
    const gain = Math.min((beneath[channel] / own[channel]) ** strength, LARGEST_GAIN);
    return { gain, offset: (gain - 1) * DARK_LEVEL };
  });
  applyLines(image.data, lines);
}

/**
 * Draws `patch`, whose opacity at d pixels inside its edge is d / (`blend` + 1). A pixel takes the
 * patch's label where that is at least a half. Outliers are a new instance, and depth is unknown.
 */
export function stamp(canvas: Sample, patch: LaidPatch, blend: number): void {
  const { image, labels, instances, depth } = canvas;
  const instance = patch.labels
    ? 0
    : 1 + (instances?.data.reduce((a, b) => Math.max(a, b), 0) ?? 0);
  const solid = blend + 1;
  const depths = blend > 0 ? depthInside(patch.mask, Math.ceil(solid)) : patch.mask.data;
  const [colors, target, carried] = [patch.image.data, image.data, patch.labels?.data];
  forEachStretch(patch, depths, image.width, (from, to, length) => {
    const opacity = depths[from] / solid;
    if (opacity >= 1) {
      target.set(colors.subarray(3 * from, 3 * (from + length)), 3 * to);
    } else {
      for (let at = 3 * to, own = 3 * from; at < 3 * (to + length); at++, own++) {
        target[at] += opacity * (colors[own] - target[at]) + 0.5;
      }
    }
    if (opacity < 0.5) return;
    if (carried) labels.data.set(carried.subarray(from, from + length), to);
    else labels.data.fill(OUTLIER_LABEL, to, to + length);
    instances?.data.fill(instance, to, to + length);
    depth?.data.fill(0, to, to + length);
  });
}
