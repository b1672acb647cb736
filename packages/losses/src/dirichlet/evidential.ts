import * as tf from '@tensorflow/tfjs-core';
import { weightedMean } from '../means.js';
import { sumOverClasses } from '../planes.js';
import { logBeta, pixelsOf, type DirichletOptions } from './pixels.js';
import { reverseKl } from './reverse-kl.js';

/** Σ_c (y_c − p_c)² + p_c(1 − p_c)/(α0 + 1) as one plane, with its gradient written out. */
function expectedSquaredError(alpha: tf.Tensor4D, oneHot: tf.Tensor4D): tf.Tensor4D {
  return tf.customGrad((...args) => {
    const total = sumOverClasses(alpha);
    const p = tf.div(alpha, total);
    const squares = sumOverClasses(tf.square(p));
    const ofLabel = sumOverClasses(tf.mul(p, oneHot));
    const variance = tf.div(tf.sub(1, squares), tf.add(total, 1));
    (args[1] as tf.GradSaveFunc)([p, oneHot, total, squares, ofLabel, variance]);
    const error = tf.add(tf.sub(1, tf.mul(ofLabel, 2)), squares);
    return { value: tf.add<tf.Tensor4D>(error, variance), gradFunc: squaredErrorGradient };
  })(alpha);
}

/** (2/α0)·(k·(p_c − Σp²) − (y_c − p_y)) − variance/(α0 + 1), where k = α0/(α0 + 1). */
function squaredErrorGradient(
  upstream: tf.Tensor,
  [p, oneHot, total, squares, ofLabel, variance]: tf.Tensor[],
): tf.Tensor {
  const next = tf.add(total, 1);
  const k = tf.div(total, next);
  const shared = tf.sub(ofLabel, tf.mul(k, tf.add(squares, tf.div(variance, 2))));
  return tf.mul(tf.add(tf.sub(tf.mul(p, k), oneHot), shared), tf.div(tf.mul(upstream, 2), total));
}

/**
 * Evidential deep learning (Sensoy et al. 2018), with α = 1 + softplus(s) and p = α/α0: the mean of
 * Σ_c [(y_c − p_c)² + p_c(1 − p_c)/(α0 + 1)] + ramp·KL(Dir ã ‖ Dir 1), where ã is α with the true class
 * set to 1. The mean is weighted by class and divided by Σw; it is 0 if no pixel is labelled 0..C−1.
 *
 * @param logits N×h×w×C, resized bilinearly to the labels' size.
 * @param labels int32 N×H×W. Outliers and ignored pixels are not seen.
 */
export function evidentialLoss(
  logits: tf.Tensor4D,
  labels: tf.Tensor3D,
  options: DirichletOptions = {},
): tf.Scalar {
  return tf.tidy(() => {
    const { alpha, oneHot, weights } = pixelsOf(logits, labels, 'softplus', options);
    const classCount = logits.shape[3];
    const misleading = tf.add<tf.Tensor4D>(tf.mul(alpha, tf.sub(1, oneHot)), oneHot);
    const divergence = reverseKl(misleading, {
      beta: tf.scalar(1),
      total: tf.scalar(classCount),
      logBeta: tf.scalar(logBeta(classCount, 0)),
    });
    const sum = tf.add(expectedSquaredError(alpha, oneHot), tf.mul(divergence, options.ramp ?? 1));
    return weightedMean(sum, weights);
  });
}
