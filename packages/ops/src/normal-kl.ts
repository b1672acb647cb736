import * as tf from '@tensorflow/tfjs-core';

/** KL(N(μ, exp v) ‖ N(0, 1)) = ½(μ² + exp(v) − 1 − v), for each element. */
export function normalKl<T extends tf.Tensor>(mean: T, logVariance: T): T {
  return tf.tidy(() => {
    const ofVariance = tf.sub(tf.sub(tf.exp(logVariance), 1), logVariance);
    return tf.mul<T>(tf.add(tf.square(mean), ofVariance), 0.5);
  });
}
