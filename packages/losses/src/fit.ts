import * as tf from '@tensorflow/tfjs-core';
import type { CrossEntropyOptions } from './cross-entropy.js';
import { checkLogits } from './checks.js';
import { weightedMean } from './means.js';
import { pixelWeights, resizedPlanes, sumOverClasses, toPlanes } from './planes.js';
import { softmaxCrossEntropy } from './softmax-cross-entropy.js';
import { klFromUniform } from './uniform-kl.js';

/** A loss for `model.compile`: encoded targets and logits in, a scalar out. */
export type FitLoss = (yTrue: tf.Tensor, yPred: tf.Tensor) => tf.Scalar;

/** Options of every `model.compile` adapter. */
export interface FitLossOptions {
  /** This loss's factor in the total, since `compile` ignores `lossWeights`. Default: 1. */
  readonly weight?: number;
}

/** `loss` gets both its arguments as planes of the targets' size. */
function adapt(
  weight: number,
  loss: (targets: tf.Tensor4D, logits: tf.Tensor4D) => tf.Scalar,
): FitLoss {
  return (yTrue, yPred) => {
    checkLogits(yPred, yTrue);
    const targets = yTrue as tf.Tensor4D;
    return tf.tidy(() =>
      tf.mul(loss(toPlanes(targets), resizedPlanes(yPred as tf.Tensor4D, targets)), weight),
    );
  };
}

/**
 * Cross-entropy for `model.compile`, over the pixels whose target row is not all zeros. With
 * `classTargets` it is `crossEntropyLoss`, with `outlierTargets` it is `outlierHeadLoss`, and with
 * `classTargets` at a stride it is `auxiliaryLoss` at that stride. Logits are resized to the targets.
 */
export function crossEntropyFitLoss({
  weight = 1,
  classWeights,
}: FitLossOptions & Pick<CrossEntropyOptions, 'classWeights'> = {}): FitLoss {
  return adapt(weight, (targets, logits) => {
    const weights = classWeights ? pixelWeights(targets, classWeights) : sumOverClasses(targets);
    return weightedMean(softmaxCrossEntropy(logits, targets), weights);
  });
}

/**
 * {@link uniformKlLoss} for `model.compile`, from the N×H×W×C targets of {@link uniformTargets} and
 * N×h×w×C logits.
 */
export function uniformKlFitLoss({ weight = 1 }: FitLossOptions = {}): FitLoss {
  return adapt(weight, (targets, logits) =>
    weightedMean(klFromUniform(logits), sumOverClasses(targets)),
  );
}

/**
 * Any loss of one map of logits and the labels, such as `energyMarginLoss`, for `model.compile`.
 * Its targets come from `labelTargets`.
 */
export function labelFitLoss(
  loss: (logits: tf.Tensor4D, labels: tf.Tensor3D) => tf.Scalar,
  { weight = 1 }: FitLossOptions = {},
): FitLoss {
  return (yTrue, yPred) =>
    tf.tidy(() => {
      const first = tf.squeeze<tf.Tensor3D>(tf.slice(yTrue, 0, [-1, -1, -1, 1]), [3]);
      return tf.mul(loss(yPred as tf.Tensor4D, tf.cast(first, 'int32')), weight);
    });
}
