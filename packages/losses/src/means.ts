import * as tf from '@tensorflow/tfjs-core';

/** `numerator / denominator`, with 1 in place of a zero denominator. */
export function divideUnlessZero<T extends tf.Tensor>(numerator: T, denominator: tf.Tensor): T {
  return tf.div(numerator, tf.add(denominator, tf.cast(tf.equal(denominator, 0), 'float32')));
}

let countInUse = (own: tf.Scalar): tf.Scalar => own;

/**
 * Runs `compute`. Each mean over pixels or boxes that a loss takes within it divides by what `countOf`
 * makes of its own count. That lets the parts of a split batch divide by the counts of the whole.
 */
export function withMeanCounts<Result>(
  countOf: (own: tf.Scalar) => tf.Scalar,
  compute: () => Result,
): Result {
  const outer = countInUse;
  countInUse = countOf;
  try {
    return compute();
  } finally {
    countInUse = outer;
  }
}

/** `total / count` for a mean over a batch, and 0 if the count is 0. */
export function batchMean(total: tf.Scalar, count: tf.Scalar): tf.Scalar {
  return divideUnlessZero(total, countInUse(count));
}

/** Σ w·v / Σ w, and 0 with zero gradients where all weights are 0. */
export function weightedMean(values: tf.Tensor, weights: tf.Tensor): tf.Scalar {
  return batchMean(tf.sum<tf.Scalar>(tf.mul(values, weights)), tf.sum(weights));
}
