import * as tf from '@tensorflow/tfjs-core';
import type * as tfl from '@tensorflow/tfjs-layers';
import type { Size } from '@oodseg/core';
import { clipBoxes, decodeBoxes, gatherRows, nonMaxSuppression } from '@oodseg/ops';
import { ofOwnClass, REGION_DELTA_WEIGHTS, topIndices } from '@oodseg/ops';
import { isLargeEnough, orPadding } from './candidates.js';
import type { Regions } from './proposals.js';
import { runOnRegions } from './region-heads.js';

const LEAST_SIDE = 1e-2;

/** The objects found in each image, surest first, padded to a fixed number D. */
export type Detections = {
  /** N×D×4. */
  readonly boxes: tf.Tensor3D;
  /** N×D probabilities; 0 for padding. */
  readonly scores: tf.Tensor2D;
  /** int32 N×D, from 0 to K − 1. */
  readonly classes: tf.Tensor2D;
};

/** Options of {@link selectDetections}. */
export interface DetectionSelection {
  /** Of the images, which boxes are clipped to. */
  readonly size: Size;
  /** A detection's probability must be above this. Default: 0.5. */
  readonly scoreThreshold?: number;
  /** Of two detections of a class that overlap by more, the worse goes. Default: 0.5. */
  readonly iouThreshold?: number;
  /** Default: 100. */
  readonly maxDetections?: number;
}

/**
 * The final detections, from what the box head says of `regions`.
 *
 * @param classLogits N×R×(K + 1), background first.
 * @param deltas N×R×K×4.
 */
export function selectDetections(
  regions: Regions,
  classLogits: tf.Tensor,
  deltas: tf.Tensor,
  { size, scoreThreshold = 0.5, iouThreshold = 0.5, maxDetections = 100 }: DetectionSelection,
): Detections {
  return tf.tidy(() => {
    const [images, count, things] = deltas.shape as number[];
    const isReal = tf.expandDims(tf.cast(regions.valid, 'float32'), 2);
    const probabilities = tf.mul(tf.slice(tf.softmax(classLogits), [0, 0, 1]), isReal);
    const pairs = tf.reshape<tf.Rank.R2>(probabilities, [images, count * things]);
    // Probabilities sum to 1, so only this many of a region's classes can pass the threshold.
    const perRegion = Math.min(things, Math.max(Math.ceil(1 / scoreThreshold) - 1, 1));
    const best = topIndices(pairs, count * perRegion);

    const owners = tf.floorDiv<tf.Tensor2D>(best, tf.scalar(things, 'int32'));
    const classes = tf.sub<tf.Tensor2D>(best, tf.mul(owners, tf.scalar(things, 'int32')));
    const moves = gatherRows<tf.Tensor3D>(tf.reshape(deltas, [images, count * things, 4]), best);
    const moved = decodeBoxes(moves, gatherRows(regions.boxes, owners), REGION_DELTA_WEIGHTS);
    const boxes = clipBoxes(moved, size);
    const scores = gatherRows<tf.Tensor2D>(pairs, best);
    const passes = tf.greater(scores, scoreThreshold);
    const { indices, valid } = nonMaxSuppression(
      boxes,
      orPadding(scores, tf.logicalAnd(passes, isLargeEnough(boxes, LEAST_SIDE))),
      { iouThreshold, maxOutputs: Math.min(maxDetections, best.shape[1]), groups: classes },
    );
    return {
      boxes: gatherRows<tf.Tensor3D>(boxes, indices),
      scores: tf.mul<tf.Tensor2D>(gatherRows(scores, indices), tf.cast(valid, 'float32')),
      classes: gatherRows<tf.Tensor2D>(classes, indices),
    };
  });
}

/** Each detection's mask within its box, for its own class: N×D×28×28 probabilities. */
export function detectionMasks(
  maskHead: tfl.LayersModel,
  pyramid: readonly tf.Tensor4D[],
  { boxes, classes }: Pick<Detections, 'boxes' | 'classes'>,
): tf.Tensor4D {
  return tf.tidy(() => {
    const [logits] = runOnRegions(maskHead, pyramid, boxes);
    return tf.sigmoid(ofOwnClass<tf.Tensor4D>(logits, classes));
  });
}
