import * as tf from '@tensorflow/tfjs-core';
import { gatherRows, ofOwnClass } from '@oodseg/ops';
import { checkNumber } from '../checks.js';
import { batchMean, weightedMean } from '../means.js';
import { softmaxCrossEntropy } from '../softmax-cross-entropy.js';
import type { SampledTargets } from './box-targets.js';

/** Options of the losses on box deltas. */
export interface SmoothL1Options {
  /** The loss is d²/2β for an error d below β, and |d| − β/2 above. */
  readonly beta?: number;
}

/** softplus(s) − t·s. Its gradient, σ(s) − t, is written out: op by op it is wrong at s = 0. */
function binaryCrossEntropy(logits: tf.Tensor, targets: tf.Tensor): tf.Tensor {
  return tf.customGrad((...args) => {
    const [scores, save] = args as [tf.Tensor, tf.GradSaveFunc];
    save([scores, targets]);
    return {
      value: tf.sub(tf.softplus(scores), tf.mul(scores, targets)),
      gradFunc: (dy: tf.Tensor, [s, t]: tf.Tensor[]) => tf.mul(dy, tf.sub(tf.sigmoid(s), t)),
    };
  })(logits);
}

/** Summed over the positives' four deltas, and divided by the number of boxes sampled. */
function deltaLoss(deltas: tf.Tensor, targets: SampledTargets, beta: number): tf.Scalar {
  checkNumber('beta', beta, 0);
  const errors = tf.abs(tf.sub(deltas, targets.deltas));
  const near = tf.minimum(errors, beta);
  const losses = tf.add(tf.mul(tf.square(near), beta && 0.5 / beta), tf.sub(errors, near));
  const total = tf.sum<tf.Scalar>(tf.mul(tf.sum(losses, 2), targets.positive));
  return batchMean(total, tf.sum(targets.weights));
}

/** The index of each positive's class among K, and 0 for the others. */
function classIndices({ classes }: Pick<SampledTargets, 'classes'>): tf.Tensor2D {
  return tf.maximum(tf.sub(classes, tf.scalar(1, 'int32')), tf.scalar(0, 'int32'));
}

/**
 * The objectness loss of Ren et al. 2015: the mean over the sampled anchors of softplus(s) − y·s,
 * where y is 1 on positives, from N×A×1 or N×A logits s of all anchors.
 */
export function objectnessLoss(logits: tf.Tensor, targets: SampledTargets): tf.Scalar {
  return tf.tidy(() => {
    const sampled = gatherRows(tf.reshape(logits, logits.shape.slice(0, 2)), targets.indices);
    return weightedMean(binaryCrossEntropy(sampled, targets.positive), targets.weights);
  });
}

/**
 * The box loss of Ren et al. 2015: smooth L1 of the positive anchors, per sampled anchor, from
 * N×A×4 deltas of all. An error d costs d²/2β below β = 1/9, and |d| − β/2 above.
 */
export function proposalLoss(
  deltas: tf.Tensor3D,
  targets: SampledTargets,
  { beta = 1 / 9 }: SmoothL1Options = {},
): tf.Scalar {
  return tf.tidy(() => deltaLoss(gatherRows(deltas, targets.indices), targets, beta));
}

/**
 * The class loss of Fast R-CNN (Girshick 2015): the mean of −ln p_y over the sampled regions, from
 * their N×S×(K + 1) logits, background first.
 */
export function regionClassLoss(logits: tf.Tensor3D, targets: SampledTargets): tf.Scalar {
  return tf.tidy(() => {
    const classCount = logits.shape[2];
    const planes = (x: tf.Tensor): tf.Tensor4D => tf.reshape(x, [-1, classCount, 1, 1]);
    const oneHot = tf.cast(tf.oneHot(targets.classes, classCount), 'float32');
    const losses = softmaxCrossEntropy(planes(logits), planes(oneHot));
    return weightedMean(tf.reshape(losses, targets.weights.shape), targets.weights);
  });
}

/**
 * The box loss of Fast R-CNN (Girshick 2015): smooth L1 of each positive region's deltas for its
 * true class, per sampled region. An error d costs d²/2β below β = 1 (torchvision's is 1/9), and
 * |d| − β/2 above. `deltas` is N×S×K×4.
 */
export function regionBoxLoss(
  deltas: tf.Tensor4D,
  targets: SampledTargets,
  { beta = 1 }: SmoothL1Options = {},
): tf.Scalar {
  return tf.tidy(() => {
    const own = ofOwnClass(tf.transpose(deltas, [0, 1, 3, 2]), classIndices(targets));
    return deltaLoss(own, targets, beta);
  });
}

/**
 * The mask loss of He et al. 2017: the mean of softplus(s) − y·s over the cells of the positive
 * regions' masks y, with the logits s of their true class.
 *
 * @param logits N×R×28×28×K.
 * @param masks N×R×28×28, from `maskTargets`.
 */
export function maskLoss(
  logits: tf.Tensor,
  masks: tf.Tensor4D,
  regions: Pick<SampledTargets, 'classes' | 'positive'>,
): tf.Scalar {
  return tf.tidy(() => {
    const losses = binaryCrossEntropy(ofOwnClass(logits, classIndices(regions)), masks);
    return weightedMean(tf.mean(losses, [2, 3]), regions.positive);
  });
}
