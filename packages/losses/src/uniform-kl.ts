import * as tf from '@tensorflow/tfjs-core';
import { checkLabels, checkLogits } from './checks.js';
import { weightedMean } from './means.js';
import { outlierMask, resizedPlanes } from './planes.js';
import { softmaxCrossEntropy } from './softmax-cross-entropy.js';

/** KL(uniform ‖ softmax(s)) from planes of logits, as one plane. */
export function klFromUniform(logits: tf.Tensor4D): tf.Tensor4D {
  const classCount = logits.shape[1];
  return tf.sub(softmaxCrossEntropy(logits, tf.scalar(1 / classCount)), Math.log(classCount));
}

/**
 * Outlier exposure (Bevandić et al. 2019): the mean over outlier pixels of
 * KL(uniform ‖ p) = logsumexp(s) − mean(s) − ln C; 0 if there are none.
 *
 * @param logits N×h×w×C class logits, resized bilinearly to the labels' size.
 * @param labels int32 N×H×W.
 */
export function uniformKlLoss(logits: tf.Tensor4D, labels: tf.Tensor3D): tf.Scalar {
  checkLabels(labels);
  checkLogits(logits, labels);
  return tf.tidy(() =>
    weightedMean(klFromUniform(resizedPlanes(logits, labels)), outlierMask(labels)),
  );
}
