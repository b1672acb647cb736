import * as tf from '@tensorflow/tfjs-core';

/** The value of `x`, with a gradient of zero. */
export function stopGradient<T extends tf.Tensor>(x: T): T {
  return tf.customGrad(() => ({ value: tf.clone(x), gradFunc: (dy: T) => tf.zerosLike(dy) }))(x);
}
