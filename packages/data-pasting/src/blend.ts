// Joining a patch to the picture beneath it.
import { OUTLIER_LABEL, type Box, type Mask, type RgbImage, type Sample } from '@oodseg/core';
import { applyLines } from './color.js';
import type { Patch } from './patch.js';

/** A patch that lies at `window` of the canvas, and is drawn where that meets `visible`. */
export interface LaidPatch extends Patch {
  readonly window: Box;
  readonly visible: Box;
}

const LARGEST_GAIN = 3;
/** Added to both means, so that the ratio of two dark colours stays near 1. */
const DARK_LEVEL = 8;

/** Moves the patch's colours by the gain (mean beneath / own mean) ^ `strength`, for each channel. */
export function matchColors(canvas: RgbImage, patch: LaidPatch, strength: number): void {
  const { window, visible, mask, image } = patch;
  const [own, beneath] = [new Float64Array(3), new Float64Array(3)];
  for (let y = visible.y; y < visible.y + visible.height; y++) {
    for (let x = visible.x; x < visible.x + visible.width; x++) {
      const from = (y - window.y) * window.width + x - window.x;
      if (mask.data[from] === 0) continue;
      for (let channel = 0; channel < 3; channel++) {
        own[channel] += image.data[3 * from + channel] + DARK_LEVEL;
        beneath[channel] += canvas.data[3 * (y * canvas.width + x) + channel] + DARK_LEVEL;
      }
    }
  }
  const lines = [0, 1, 2].map((channel) => {
    const gain = Math.min((beneath[channel] / own[channel]) ** strength, LARGEST_GAIN);
    return { gain, offset: (gain - 1) * DARK_LEVEL };
  });
  applyLines(image.data, lines);
}

/** For each pixel, the steps along rows and columns that lead out of `mask`, up to `limit`. */
function depthInside({ width, height, data }: Mask, limit: number): Uint8Array {
  const depths = new Uint8Array(data.length);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (data[at] === 0) continue;
      const nearest = x === 0 || y === 0 ? 0 : Math.min(depths[at - 1], depths[at - width]);
      depths[at] = Math.min(nearest + 1, limit);
    }
  }
  for (let y = 0, at = data.length - 1; y < height; y++) {
    for (let x = 0; x < width; x++, at--) {
      const nearest = x === 0 || y === 0 ? 0 : Math.min(depths[at + 1], depths[at + width]);
      depths[at] = Math.min(depths[at], nearest + 1);
    }
  }
  return depths;
}

/**
 * Draws `patch`, whose opacity at d pixels inside its edge is d / (`blend` + 1). A pixel takes the
 * patch's label where that is at least a half. Outliers are a new instance, and depth is unknown.
 */
export function stamp(canvas: Sample, patch: LaidPatch, blend: number): void {
  const { image, labels, instances, depth } = canvas;
  const { window, visible } = patch;
  const instance = patch.labels
    ? 0
    : 1 + (instances?.data.reduce((a, b) => Math.max(a, b), 0) ?? 0);
  const solid = blend + 1;
  const depths = blend > 0 ? depthInside(patch.mask, Math.ceil(solid)) : patch.mask.data;
  const [colors, target, carried] = [patch.image.data, image.data, patch.labels?.data];
  for (let y = visible.y; y < visible.y + visible.height; y++) {
    const start = y * image.width + visible.x;
    let from = (y - window.y) * window.width + visible.x - window.x;
    for (let to = start; to < start + visible.width; to++, from++) {
      if (depths[from] === 0) continue;
      if (depths[from] >= solid) {
        target[3 * to] = colors[3 * from];
        target[3 * to + 1] = colors[3 * from + 1];
        target[3 * to + 2] = colors[3 * from + 2];
      } else {
        const opacity = depths[from] / solid;
        for (let channel = 0; channel < 3; channel++) {
          const beneath = target[3 * to + channel];
          target[3 * to + channel] = Math.round(
            beneath + opacity * (colors[3 * from + channel] - beneath),
          );
        }
        if (opacity < 0.5) continue;
      }
      labels.data[to] = carried ? carried[from] : OUTLIER_LABEL;
      if (instances) instances.data[to] = instance;
      if (depth) depth.data[to] = 0;
    }
  }
}
