import * as tf from '@tensorflow/tfjs-core';

/** `numerator / denominator`, with 1 in place of a zero denominator. */
export function divideUnlessZero<T extends tf.Tensor>(numerator: T, denominator: tf.Tensor): T {
  return tf.div(numerator, tf.add(denominator, tf.cast(tf.equal(denominator, 0), 'float32')));
}

/** Σ w·v / Σ w, and 0 with zero gradients where all weights are 0. */
export function weightedMean(values: tf.Tensor, weights: tf.Tensor): tf.Scalar {
  return divideUnlessZero(tf.sum<tf.Scalar>(tf.mul(values, weights)), tf.sum(weights));
}
