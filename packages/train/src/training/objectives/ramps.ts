import * as tf from '@tensorflow/tfjs-core';

/** Rises in a line from 0 at the start to 1 at `length`. With a length of 0 it is always 1. */
export function linearRamp(position: tf.Scalar, length: number): tf.Scalar | number {
  return length === 0 ? 1 : tf.minimum<tf.Scalar>(tf.div(position, length), 1);
}

/** 0 before `length`, and 1 from there on. */
export function stepRamp(position: tf.Scalar, length: number): tf.Scalar {
  return tf.cast(tf.greaterEqual<tf.Scalar>(position, length), 'float32');
}
