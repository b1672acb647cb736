import * as tf from '@tensorflow/tfjs-core';
import { weightedMean } from '../means.js';
import { softmaxCrossEntropy } from '../softmax-cross-entropy.js';
import { correctMask, either, logBeta, pixelsOf, TARGET_EVIDENCE } from './pixels.js';
import type { DirichletOptions } from './pixels.js';
import { reverseKl } from './reverse-kl.js';

/**
 * A Prior Network's loss (Malinin and Gales 2018) without outlier data: the mean of cross-entropy +
 * ramp·KL(Dir α ‖ Dir β)/C. α and β are those of `dirichletLoss`, whose KL runs the other way. The
 * mean is weighted by class and divided by Σw; it is 0 if no pixel is labelled 0..C−1.
 *
 * @param logits N×h×w×C, resized bilinearly to the labels' size.
 * @param labels int32 N×H×W. Outliers and ignored pixels are not seen.
 */
export function priorNetworkLoss(
  logits: tf.Tensor4D,
  labels: tf.Tensor3D,
  options: DirichletOptions = {},
): tf.Scalar {
  return tf.tidy(() => {
    const pixels = pixelsOf(logits, labels, 'bounded', options);
    const classCount = logits.shape[3];
    const correct = correctMask(pixels.logits, labels);
    const extra = tf.mul(correct, TARGET_EVIDENCE);
    const divergence = reverseKl(pixels.alpha, {
      beta: tf.add(tf.mul(pixels.oneHot, extra), 1),
      total: tf.add(extra, classCount),
      logBeta: either(correct, logBeta(classCount, TARGET_EVIDENCE), logBeta(classCount, 0)),
    });
    const scaled = tf.mul(divergence, tf.div(options.ramp ?? 1, classCount));
    const crossEntropy = softmaxCrossEntropy(pixels.logits, pixels.oneHot);
    return weightedMean(tf.add(crossEntropy, scaled), pixels.weights);
  });
}
