import * as tf from '@tensorflow/tfjs-core';

/**
 * Runs `compute` in a tidy that differentiation does not see, so its result counts as a constant.
 * `stopGradient` would not do: tfjs would still ask every op after it for a gradient.
 */
export function untaped<T extends tf.Tensor>(compute: () => T): T {
  return tf.customGrad(() => ({ value: compute(), gradFunc: () => [] }))();
}
