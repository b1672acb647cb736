import * as tf from '@tensorflow/tfjs-core';
import { hasKernel, KERNELS, runKernel } from '../kernels.js';

/**
 * The exact GELU (Hendrycks and Gimpel 2016), PyTorch's default: x·Φ(x) for each element, where Φ
 * is the normal distribution function.
 */
export function gelu<T extends tf.Tensor>(x: T): T {
  if (hasKernel(KERNELS.gelu)) return runKernel(KERNELS.gelu, { x });
  return tf.tidy(() => tf.mul<T>(x, normalCdf(x)));
}

function normalCdf(x: tf.Tensor): tf.Tensor {
  return tf.mul(tf.add(tf.erf(tf.mul(x, Math.SQRT1_2)), 1), 0.5);
}

tf.registerGradient({
  kernelName: KERNELS.gelu,
  inputsToSave: ['x'],
  gradFunc: (dy, [x]) => ({
    x: () => {
      const density = tf.mul(tf.exp(tf.mul(tf.square(x), -0.5)), (2 * Math.PI) ** -0.5);
      return tf.mul(dy as tf.Tensor, tf.add(normalCdf(x), tf.mul(x, density)));
    },
  }),
});
