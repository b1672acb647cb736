import * as tf from '@tensorflow/tfjs-core';

/** Whether each of …×4 boxes has both sides of at least `least`. */
export function isLargeEnough(boxes: tf.Tensor, least: number): tf.Tensor {
  const [starts, ends] = tf.split(boxes, 2, -1);
  return tf.greaterEqual(tf.min(tf.sub(ends, starts), -1), least);
}

/** `scores` where `isKept`, and elsewhere −∞, which suppression takes for padding. */
export function orPadding(scores: tf.Tensor2D, isKept: tf.Tensor): tf.Tensor2D {
  return tf.where(isKept, scores, tf.fill<tf.Rank.R2>(scores.shape, -Infinity));
}
