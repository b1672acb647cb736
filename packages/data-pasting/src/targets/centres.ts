import { InputError, MAX_CLASSES, type Sample, type Size } from '@oodseg/core';
import { findObjects, type CropObject } from './objects.js';
import { flagTarget, type Targets } from './targets.js';
import type { ThingOptions } from './things.js';

/** Options of {@link centreTargets}. */
export interface CentreOptions extends ThingOptions {
  /** The deviation of each centre's Gaussian, in pixels. Default: 8. */
  readonly sigma?: number;
}

/** A Gaussian is drawn this many deviations out, where it has fallen to 0.0003. */
const REACH = 4;

function centroidOf({ spans, area }: CropObject): [y: number, x: number] {
  let [rows, columns] = [0, 0];
  for (const [y, left, right] of spans) {
    rows += (right - left) * y;
    columns += ((right - left) * (left + right - 1)) / 2;
  }
  return [rows / area, columns / area];
}

/** A Gaussian along one axis, from the pixel `first` on. */
function bell(centre: number, length: number, sigma: number): [first: number, Float32Array] {
  const first = Math.max(Math.ceil(centre - REACH * sigma), 0);
  const last = Math.min(Math.floor(centre + REACH * sigma), length - 1);
  const values = new Float32Array(last - first + 1);
  return [first, values.map((_, at) => Math.exp(-0.5 * ((first + at - centre) / sigma) ** 2))];
}

function drawCentre(centres: Float32Array, size: Size, y: number, x: number, sigma: number): void {
  const [top, down] = bell(y, size.height, sigma);
  const [left, across] = bell(x, size.width, sigma);
  for (let row = 0; row < down.length; row++) {
    const start = (top + row) * size.width + left;
    for (let column = 0; column < across.length; column++) {
      const value = down[row] * across[column];
      if (value > centres[start + column]) centres[start + column] = value;
    }
  }
}

/**
 * The instance targets of Panoptic-DeepLab (Cheng et al. 2020) for a crop of H×W. An object's centre
 * is the centroid of what the crop shows of it, since that is all that a model can see.
 *
 * - `centres` H×W×1: the maximum over objects of exp(−‖pixel − centre‖² / 2σ²).
 * - `centreWeights` H×W: 1, but 0 on crowds (thing pixels of no instance), void and outliers.
 * - `offsets` H×W×2: centre − pixel as (dy, dx), in pixels.
 * - `offsetWeights` H×W: 1 on objects.
 * - `hasInstances` [1]: whether the crop has an instance map. Without one, every weight is 0.
 */
export function centreTargets(
  { labels, instances }: Pick<Sample, 'labels' | 'instances'>,
  { things, sigma = 8 }: CentreOptions,
): Targets {
  if (!(sigma >= 1 && sigma < Infinity)) {
    throw new InputError(`sigma is ${sigma}: use a number of pixels from 1 up.`);
  }
  const { width, height } = labels;
  const pixels = width * height;
  const [centres, offsets] = [new Float32Array(pixels), new Float32Array(2 * pixels)];
  const [centreWeights, offsetWeights] = [new Uint8Array(pixels), new Uint8Array(pixels)];
  const objects = findObjects({ labels, instances }, things, (start, end, label, isCrowd) => {
    if (!isCrowd && label < MAX_CLASSES) centreWeights.fill(1, start, end);
  });
  for (const object of objects) {
    const [centreY, centreX] = centroidOf(object);
    drawCentre(centres, labels, centreY, centreX, sigma);
    for (const [y, left, right] of object.spans) {
      for (let x = left, at = y * width + left; x < right; x++, at++) {
        offsets[2 * at] = centreY - y;
        offsets[2 * at + 1] = centreX - x;
        offsetWeights[at] = 1;
      }
    }
  }
  return {
    centres: { data: centres, shape: [height, width, 1] },
    centreWeights: { data: centreWeights, shape: [height, width] },
    offsets: { data: offsets, shape: [height, width, 2] },
    offsetWeights: { data: offsetWeights, shape: [height, width] },
    hasInstances: flagTarget(instances !== undefined),
  };
}
