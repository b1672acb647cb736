import {
  componentSpans,
  formatSize,
  InputError,
  maskRuns,
  OUTLIER_LABEL,
  sameSize,
  type InstanceMap,
  type PredictedInstance,
  type Size,
  type Truth,
} from '@oodseg/core';
import { quantile } from '../arithmetic.js';
import { checkSizes, UNNAMED } from '../checks.js';
import { forEachRun } from '../label-runs.js';
import { pixelCounter } from './mask-pixels.js';
import { segmentsOf, type Segment, type Segmentation } from './segments.js';

/** A true object, or a class's stuff or crowd, or void. */
export interface TrueSegment extends Segment {
  /** An object's median depth in metres, if any of its pixels has one. */
  readonly distance?: number;
  /** The share of an object's pixels that have a depth. */
  readonly depthShare?: number;
}

/** A predicted instance, with what lies under it. */
export interface PlacedInstance extends PredictedInstance {
  readonly area: number;
  readonly overlaps: readonly { segment: TrueSegment; pixels: number; iou: number }[];
}

/** All that the instance metrics need to know about one image. */
export interface InstanceOverlaps {
  readonly name: string;
  readonly segments: readonly TrueSegment[];
  /** Those with at least one pixel, the most confident first. */
  readonly predictions: readonly PlacedInstance[];
  readonly hasDepth: boolean;
}

/** The true instances, where each 8-connected patch of unnumbered outlier pixels is one more. */
function withOutlierObjects({ labels, instances }: Truth): InstanceMap {
  const { width, height } = labels;
  const data = instances?.data.slice() ?? new Int32Array(width * height);
  const unnumbered = new Uint8Array(data.length);
  let highest = 0;
  forEachRun(labels.data, OUTLIER_LABEL, (start, end) => {
    for (let at = start; at < end; at++) {
      if (data[at] === 0) unnumbered[at] = 1;
      highest = Math.max(highest, data[at]);
    }
  });
  const { starts, ends, owners } = componentSpans({ width, height, data: unnumbered });
  owners.forEach((owner, span) => data.fill(highest + 1 + owner, starts[span], ends[span]));
  return { width, height, data };
}

/** Segments in which every outlier pixel belongs to an object. */
function trueSegmentation(truth: Truth): Segmentation {
  const found = segmentsOf(truth);
  if (!found.segments.some(({ label, isObject }) => label === OUTLIER_LABEL && !isObject))
    return found;
  return segmentsOf({ labels: truth.labels, instances: withOutlierObjects(truth) });
}

function withDistances(
  { segments, ends, owners }: Segmentation,
  depth: Float32Array,
): TrueSegment[] {
  const known = segments.map(({ isObject, area }) => new Float32Array(isObject ? area : 0));
  const counts = new Int32Array(segments.length);
  owners.forEach((owner, stretch) => {
    if (!segments[owner].isObject) return;
    for (let at = stretch && ends[stretch - 1]; at < ends[stretch]; at++) {
      if (depth[at] > 0 && depth[at] < Infinity) known[owner][counts[owner]++] = depth[at];
    }
  });
  return segments.map((segment, index) => {
    if (counts[index] === 0) return segment;
    const distance = quantile(known[index].subarray(0, counts[index]).sort(), 0.5);
    return { ...segment, distance, depthShare: counts[index] / segment.area };
  });
}

/** The instance's runs, once its mask and numbers are known to be sound. */
export function checkedRuns(
  instance: PredictedInstance,
  image: Size,
  name: string,
): readonly number[] {
  const [height, width] = instance.mask.size;
  if (!sameSize({ width, height }, image)) {
    throw new InputError(
      `${name}: its mask is ${formatSize({ width, height })} but the labels are ${formatSize(image)}; ` +
        'give masks at the size of the labels, as [height, width].',
    );
  }
  const { confidence, distance = 0, entropy = 0, strength = 0, outlierScore = 0 } = instance;
  const numbers = { confidence, distance, entropy, strength, outlierScore };
  for (const [field, value] of Object.entries(numbers)) {
    if (Number.isFinite(value)) continue;
    throw new InputError(`${name}: its ${field} is ${value}; give a finite number.`);
  }
  return maskRuns(instance.mask, name);
}

/**
 * Lays predicted instances over the truth of one image. Do it once, and give the result to each
 * instance metric. `name` appears in errors.
 */
export function instanceOverlaps(
  truth: Truth,
  instances: readonly PredictedInstance[],
  name = UNNAMED,
): InstanceOverlaps {
  const { labels, depth } = truth;
  checkSizes(name, labels, { 'true instances': truth.instances, depths: depth });
  const segmentation = trueSegmentation(truth);
  const segments = depth ? withDistances(segmentation, depth.data) : segmentation.segments;
  const countPixels = pixelCounter(segmentation, labels);

  const predictions = instances.map((instance, index) => {
    const runs = checkedRuns(instance, labels, `${name}, instance ${index}`);
    const area = runs.reduce((total, run, at) => total + (at % 2) * run, 0);
    const counts = countPixels(runs);
    const overlaps = segments.flatMap((segment, at) => {
      const pixels = counts[at];
      return pixels > 0 ? { segment, pixels, iou: pixels / (area + segment.area - pixels) } : [];
    });
    return { ...instance, area, overlaps };
  });
  return {
    name,
    segments,
    predictions: predictions
      .filter(({ area }) => area > 0)
      .sort((a, b) => b.confidence - a.confidence),
    hasDepth: depth !== undefined,
  };
}

/** The IoU from which a prediction has found an object, outside the Cityscapes metrics. */
export const MATCHING_IOU = 0.5;

/** For each prediction, the object of its class that it matches, unless a surer one has taken it. */
export function matchOneToOne({ predictions }: InstanceOverlaps): (TrueSegment | undefined)[] {
  const taken = new Set<TrueSegment>();
  return predictions.map(({ label, overlaps }) => {
    const match = overlaps.find(
      ({ segment, iou }) =>
        iou >= MATCHING_IOU && segment.isObject && segment.label === label && !taken.has(segment),
    );
    if (match) taken.add(match.segment);
    return match?.segment;
  });
}
