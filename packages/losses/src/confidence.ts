import * as tf from '@tensorflow/tfjs-core';
import { checkChannels, checkLabels, checkLogits } from './checks.js';
import { logSumExp } from './log-sum-exp.js';
import { weightedMean } from './means.js';
import { inlierMask, labelMask, oneHot, resizedPlanes } from './planes.js';
import { softmaxCrossEntropy } from './softmax-cross-entropy.js';

/** Options of {@link hintedCrossEntropyLoss}. */
export interface HintOptions {
  /** 1 gives the hint and 0 withholds it. As a tensor, it can change in a compiled program. Default: 1. */
  readonly hint?: 0 | 1 | tf.Scalar;
}

function checkConfidence(confidenceLogit: tf.Tensor4D, labels: tf.Tensor3D): void {
  checkLabels(labels);
  checkLogits(confidenceLogit, labels);
  checkChannels(confidenceLogit, 1, "a confidence head's 1");
}

/**
 * The price of doubt (DeVries and Taylor 2018): the mean over inliers of −ln c, where c = σ(z);
 * 0 if there are none.
 *
 * @param confidenceLogit z, N×h×w×1, resized bilinearly to the labels' size.
 * @param labels int32 N×H×W.
 */
export function confidenceLoss(confidenceLogit: tf.Tensor4D, labels: tf.Tensor3D): tf.Scalar {
  checkConfidence(confidenceLogit, labels);
  return tf.tidy(() =>
    weightedMean(tf.softplus(resizedPlanes(tf.neg(confidenceLogit), labels)), inlierMask(labels)),
  );
}

/**
 * Cross-entropy in which doubt buys a hint (DeVries and Taylor 2018): the mean over inliers of
 * −ln(c·p_y + 1 − c), where c = σ(z); 0 if there are none. Without the hint it is `crossEntropyLoss`.
 *
 * @param logits N×h×w×C, resized bilinearly to the labels' size.
 * @param confidenceLogit z, N×h×w×1, resized likewise.
 * @param labels int32 N×H×W.
 */
export function hintedCrossEntropyLoss(
  logits: tf.Tensor4D,
  confidenceLogit: tf.Tensor4D,
  labels: tf.Tensor3D,
  { hint = 1 }: HintOptions = {},
): tf.Scalar {
  checkConfidence(confidenceLogit, labels);
  checkLogits(logits, labels);
  const classCount = logits.shape[3];
  return tf.tidy(() => {
    const plain = softmaxCrossEntropy(resizedPlanes(logits, labels), oneHot(labels, classCount));
    const z = resizedPlanes(confidenceLogit, labels);
    // In logarithms, since c·p_y and 1 − c may both underflow.
    const trusted = tf.add(plain, tf.softplus(tf.neg(z)));
    const hinted = softMinimum(trusted, tf.softplus(z));
    return weightedMean(
      tf.add(tf.mul(hinted, hint), tf.mul(plain, tf.sub(1, hint))),
      labelMask(labels, 0, classCount),
    );
  });
}

/** −ln(exp(−a) + exp(−b)) of two single planes. */
function softMinimum(a: tf.Tensor, b: tf.Tensor): tf.Tensor {
  return tf.neg(logSumExp(tf.neg(tf.concat([a, b], 1)) as tf.Tensor4D));
}
