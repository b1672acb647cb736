import * as tf from '@tensorflow/tfjs-core';
import { encodeBoxes, gatherRows, REGION_DELTA_WEIGHTS, type BoxWeights } from '@oodseg/ops';
import { bestObjects, forEachImage, matchBoxes, onlyWhere, type MatchOptions } from './matching.js';
import { sampleMatches, type BoxSample, type SamplingOptions } from './sampling.js';
import type { TrueObjects } from './truth.js';

/** Options of {@link anchorTargets} and {@link regionTargets}. */
export interface BoxTargetOptions extends MatchOptions, SamplingOptions {
  readonly deltaWeights: BoxWeights;
}

/** The defaults of {@link anchorTargets}. */
export const ANCHOR_SAMPLING = {
  positiveIou: 0.7,
  negativeIou: 0.3,
  bestMatchIou: 0.3,
  count: 256,
  positiveShare: 0.5,
  deltaWeights: [1, 1, 1, 1],
} as const;

/** The defaults of {@link regionTargets}. */
export const REGION_SAMPLING = {
  positiveIou: 0.5,
  negativeIou: 0.5,
  count: 256,
  positiveShare: 0.25,
  deltaWeights: REGION_DELTA_WEIGHTS,
} as const;

/** Sampled boxes, and what is to be said of each. */
export type SampledTargets = BoxSample & {
  /** N×S×4. */
  readonly boxes: tf.Tensor3D;
  /** int32 N×S: for a positive, the index of its object. */
  readonly objects: tf.Tensor2D;
  /** int32 N×S: a positive's class, from 1, and else 0. */
  readonly classes: tf.Tensor2D;
  /** N×S×4: what takes a positive to its object's box, and else zeros. */
  readonly deltas: tf.Tensor3D;
};

type Options = Partial<BoxTargetOptions> & Pick<SamplingOptions, 'seed'>;

function describeSample(
  sample: BoxSample,
  candidates: tf.Tensor3D,
  truth: TrueObjects,
  deltaWeights: BoxWeights,
): SampledTargets {
  const boxes = gatherRows<tf.Tensor3D>(candidates, sample.indices);
  const objects = bestObjects(boxes, truth.boxes);
  const deltas = encodeBoxes(gatherRows<tf.Tensor3D>(truth.boxes, objects), boxes, deltaWeights);
  // Padding has no area, so its deltas need not be finite: they are replaced, not multiplied.
  const isPositive = tf.broadcastTo(tf.expandDims(tf.greater(sample.positive, 0), 2), deltas.shape);
  const classes = gatherRows(truth.boxClasses, objects);
  return {
    ...sample,
    boxes,
    objects,
    classes: tf.mul(classes, tf.cast(sample.positive, 'int32')),
    deltas: tf.where(isPositive, deltas, tf.zerosLike(deltas)),
  };
}

/** Matches and samples A×4 `anchors`, for the losses of a region proposal network. */
export function anchorTargets(
  anchors: tf.Tensor2D,
  truth: TrueObjects,
  options: Options,
): SampledTargets {
  const settings = { ...ANCHOR_SAMPLING, ...options };
  return tf.tidy(() => {
    const shared = tf.expandDims<tf.Tensor3D>(anchors);
    const sample = sampleMatches(matchBoxes(shared, truth, settings), settings);
    const candidates = forEachImage(shared, truth.boxes.shape[0]);
    return describeSample(sample, candidates, truth, settings.deltaWeights);
  });
}

/**
 * Adds the true boxes to the proposals, then matches and samples them, for the box and mask heads.
 *
 * @param proposals N×R×4 `boxes`, and bool N×R `valid`, which is false for padding.
 */
export function regionTargets(
  proposals: { readonly boxes: tf.Tensor3D; readonly valid: tf.Tensor2D },
  truth: TrueObjects,
  options: Options,
): SampledTargets {
  const settings = { ...REGION_SAMPLING, ...options };
  return tf.tidy(() => {
    const candidates = tf.concat([proposals.boxes, truth.boxes], 1);
    const valid = tf.concat([proposals.valid, tf.greater(truth.boxClasses, 0)], 1);
    const sample = sampleMatches(
      onlyWhere(matchBoxes(candidates, truth, settings), valid),
      settings,
    );
    return describeSample(sample, candidates, truth, settings.deltaWeights);
  });
}

/** The first `count` of each image's sample. With `positiveLimit`, that holds all its positives. */
export function firstSampled(targets: SampledTargets, count: number): SampledTargets {
  const kept = Math.min(count, targets.indices.shape[1]);
  const cut = Object.entries(targets).map(([name, x]) => [name, tf.slice(x, [0, 0], [-1, kept])]);
  return Object.fromEntries(cut);
}
