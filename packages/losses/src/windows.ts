import * as tf from '@tensorflow/tfjs-core';
import { divideUnlessZero } from './means.js';
import { sumOverClasses } from './planes.js';

/** Sums of each plane over side×side windows, ⌈H/side⌉ × ⌈W/side⌉ of them. */
export function windowSums(planes: tf.Tensor4D, side: number): tf.Tensor4D {
  if (side === 1) return planes;
  const [count, classCount, height, width] = planes.shape;
  const [rows, columns] = [height, width].map((length) => Math.ceil(length / side));
  const whole = tf.pad(planes, [
    [0, 0],
    [0, 0],
    [0, rows * side - height],
    [0, columns * side - width],
  ]);
  const bands = tf.sum(tf.reshape(whole, [-1, side, columns * side]), 1);
  return tf.reshape(tf.sum(tf.reshape(bands, [-1, side]), 1), [count, classCount, rows, columns]);
}

/**
 * Label histograms from planes that count each class in stride×stride windows. A histogram sums to
 * 1 where more than half of the window is labelled, and is all zeros elsewhere.
 */
export function majorityHistograms(counts: tf.Tensor4D, stride: number): tf.Tensor4D {
  const labelled = sumOverClasses(counts);
  // A quarter of a pixel more, so that rounding in soft targets cannot let an exact half through.
  const seen = tf.cast(tf.greater(labelled, stride ** 2 / 2 + 0.25), 'float32');
  return tf.mul(counts, divideUnlessZero(seen, labelled));
}
