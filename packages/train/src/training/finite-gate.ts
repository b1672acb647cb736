import * as tf from '@tensorflow/tfjs-core';
import { flatten, layoutOf, unflatten } from './flat.js';

/**
 * Smaller tensors are checked as one vector, since starting the check of each would cost more than
 * copying it. Larger ones stay where they are.
 */
const LARGE = 2 ** 12;

/** What {@link zeroUnlessFinite} gives. */
export interface Gated {
  /** A bool scalar. */
  readonly isFinite: tf.Scalar;
  readonly tensors: tf.NamedTensorMap;
}

/**
 * `tensors`, or zeros for all of them unless the sum of all their squares is finite. Squares, because
 * a gradient whose square overflows would spoil Adam's second moment for good. Call it in a tidy.
 */
export function zeroUnlessFinite(tensors: Readonly<tf.NamedTensorMap>): Gated {
  const entries = Object.entries(tensors);
  const small = Object.fromEntries(entries.filter(([, { size }]) => size < LARGE));
  const large = entries.filter(([name]) => !(name in small));
  const flat = flatten(small);
  const squares = [flat, ...large.map(([, x]) => x)].map((x) => tf.sum(tf.square(x)));
  const isFinite = tf.isFinite(tf.addN(squares)) as tf.Scalar;
  // Not a product, since 0 · NaN is NaN.
  const gated = <T extends tf.Tensor>(x: T): T => tf.where(isFinite, x, tf.zerosLike(x));
  return {
    isFinite,
    tensors: {
      ...unflatten(gated(flat), layoutOf(small)),
      ...Object.fromEntries(large.map(([name, x]) => [name, gated(x)])),
    },
  };
}
