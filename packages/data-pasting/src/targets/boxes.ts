import { IGNORE_LABEL, InputError, type Sample } from '@oodseg/core';
import { checkFits } from '../geometry.js';
import { flagTarget, type Targets } from './targets.js';
import { thingTable, type ThingOptions } from './things.js';

/** Room for the objects of a crowded Cityscapes frame. */
export const DEFAULT_MAX_INSTANCES = 128;

/** Options of {@link boxTargets}. */
export interface BoxOptions extends ThingOptions {
  /** G, the number of boxes that the targets are padded to. Default: 128. */
  readonly maxInstances?: number;
}

/** The pixels of one object in one row. */
type Span = readonly [y: number, left: number, right: number];

interface Found {
  readonly label: number;
  readonly spans: Span[];
  area: number;
}

/** Collects each object's spans, and sets `unlabelled` on crowds and void. */
function findObjects(
  { width, height, data: labels }: Sample['labels'],
  ids: Int32Array,
  isThing: Uint8Array,
  unlabelled: Uint8Array,
): Found[] {
  const objects = new Map<number, Found>();
  for (let y = 0, at = 0; y < height; y++) {
    for (const row = at, end = at + width; at < end;) {
      const [start, label, id] = [at, labels[at], ids[at]];
      while (at < end && labels[at] === label && ids[at] === id) at++;
      if (label === IGNORE_LABEL || (isThing[label] && id === 0)) unlabelled.fill(1, start, at);
      else if (isThing[label]) {
        const object = objects.get(id) ?? { label, spans: [], area: 0 };
        if (object.spans.push([y, start - row, at - row]) === 1) objects.set(id, object);
        object.area += at - start;
      }
    }
  }
  return [...objects.values()];
}

function boxOf({ spans }: Found): number[] {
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
  if (!Number.isInteger(maxInstances) || maxInstances < 1) {
    throw new InputError(`maxInstances is ${maxInstances}: use a whole number from 1 up.`);
  }
  if (instances) checkFits('instances', instances, labels);
  const { width, height } = labels;
  const objectMap = new (maxInstances < 256 ? Uint8Array : Int32Array)(width * height);
  const unlabelled = new Uint8Array(width * height);
  const [boxes, classes] = [new Float32Array(4 * maxInstances), new Int32Array(maxInstances)];
  const objects = instances
    ? findObjects(labels, instances.data, thingTable(things), unlabelled)
    : [];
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
