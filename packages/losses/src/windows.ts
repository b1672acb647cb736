import * as tf from '@tensorflow/tfjs-core';
import { InputError } from '@oodseg/core';
import { divideUnlessZero } from './pixels.js';

/** Refuses a stride that is not a positive whole number. */
export function checkStride(stride: number): void {
  if (!Number.isInteger(stride) || stride < 1) {
    throw new InputError(`The stride is ${stride}: give a whole number of 1 or more.`);
  }
}

/** Means over side×side windows, ⌈H/side⌉ × ⌈W/side⌉ of them. What lies past the edge counts as 0. */
export function windowMeans(map: tf.Tensor4D, side: number): tf.Tensor4D {
  if (side === 1) return map;
  const [bottom, right] = [1, 2].map((axis) => (side - (map.shape[axis] % side)) % side);
  const whole =
    bottom + right === 0
      ? map
      : tf.pad(map, [
          [0, 0],
          [0, bottom],
          [0, right],
          [0, 0],
        ]);
  return tf.avgPool(whole, side, side, 'valid');
}

/**
 * Label histograms from each class's share of a stride×stride window. A row sums to 1 where more
 * than half of the window is labelled, and is all zeros elsewhere.
 */
export function majorityHistograms(shares: tf.Tensor4D, stride: number): tf.Tensor4D {
  const labelled = tf.sum(shares, 3, true);
  // A quarter of a pixel above one half, so that rounding cannot let an exact half through.
  const seen = tf.cast(tf.greater(labelled, 0.5 + 0.25 / stride ** 2), 'float32');
  return tf.mul(shares, divideUnlessZero(seen, labelled));
}
