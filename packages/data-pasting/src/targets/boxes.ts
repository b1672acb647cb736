import { checkWhole, IGNORE_LABEL, type Sample } from '@oodseg/core';
import { findObjects, type CropObject } from './objects.js';
import { flagTarget, type Targets } from './targets.js';
import type { ThingOptions } from './things.js';

/** Room for the objects of a crowded Cityscapes frame. */
const DEFAULT_MAX_INSTANCES = 128;

/** Options of {@link boxTargets}. */
export interface BoxOptions extends ThingOptions {
  /** G, the number of boxes that the targets are padded to. Default: 128. */
  readonly maxInstances?: number;
}

function boxOf({ spans }: CropObject): number[] {
  const left = spans.reduce((least, span) => Math.min(least, span[1]), Infinity);
  const right = spans.reduce((most, span) => Math.max(most, span[2]), 0);
  return [left, spans[0][0], right, spans[spans.length - 1][0] + 1];
}

/**
 * The instance targets of Mask R-CNN for a crop of H×W, largest object first. Objects past the
 * G-th become a crowd, so that they are not learnt as background, and are counted.
 *
 * - `boxes` G×4: (x0, y0, x1, y1) around the pixels that the crop shows, and zeros for padding.
 * - `boxClasses` G: 1 + the class's place in `things`, and 0 for padding.
 * - `objectMap` H×W: 1 + the index of each pixel's object, or 0.
 * - `unlabelled` H×W: 1 on crowds and void. An outlier is of no known class, so it is background.
 * - `excessObjects` [1]: how many objects did not fit.
 * - `hasInstances` [1]: whether the crop has an instance map.
 */
export function boxTargets(
  { labels, instances }: Pick<Sample, 'labels' | 'instances'>,
  { things, maxInstances = DEFAULT_MAX_INSTANCES }: BoxOptions,
): Targets {
  checkWhole('maxInstances', maxInstances, 1);
  const { width, height } = labels;
  const objectMap = new (maxInstances < 256 ? Uint8Array : Int32Array)(width * height);
  const unlabelled = new Uint8Array(width * height);
  const [boxes, classes] = [new Float32Array(4 * maxInstances), new Int32Array(maxInstances)];
  const objects = findObjects({ labels, instances }, things, (start, end, label, isCrowd) => {
    if (isCrowd || label === IGNORE_LABEL) unlabelled.fill(1, start, end);
  });
  for (const [index, object] of objects.sort((a, b) => b.area - a.area).entries()) {
    const fits = index < maxInstances;
    const [map, value] = fits ? [objectMap, index + 1] : [unlabelled, 1];
    for (const [y, left, right] of object.spans)
      map.fill(value, y * width + left, y * width + right);
    if (!fits) continue;
    boxes.set(boxOf(object), 4 * index);
    classes[index] = things.indexOf(object.label) + 1;
  }
  return {
    boxes: { data: boxes, shape: [maxInstances, 4] },
    boxClasses: { data: classes, shape: [maxInstances] },
    objectMap: { data: objectMap, shape: [height, width] },
    unlabelled: { data: unlabelled, shape: [height, width] },
    excessObjects: { data: Int32Array.of(Math.max(objects.length - maxInstances, 0)), shape: [1] },
    hasInstances: flagTarget(instances !== undefined),
  };
}
