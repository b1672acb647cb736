import * as tf from '@tensorflow/tfjs-core';
import { uniformValues } from './hash.js';
import { hasKernel, KERNELS, runKernel } from './kernels.js';

/**
 * A 32-bit whole number, or an int32 scalar. Equal seeds give equal noise, on every backend. In a
 * compiled function a number is a constant: pass a scalar as an input to get fresh noise each call.
 */
export type Seed = number | tf.Scalar;

/** Uniform in [0, 1), in steps of 2⁻²⁴. */
export function uniformNoise<T extends tf.Tensor>(shape: readonly number[], seed: Seed): T {
  tf.util.assert(
    typeof seed === 'number' ? Number.isInteger(seed) : seed.rank === 0 && seed.dtype === 'int32',
    () => 'A seed must be a whole number or an int32 scalar.',
  );
  const sizes = [...shape];
  if (hasKernel(KERNELS.uniformNoise)) {
    return tf.tidy(() => {
      const scalar = typeof seed === 'number' ? tf.scalar(seed | 0, 'int32') : seed;
      return runKernel<T>(KERNELS.uniformNoise, { seed: scalar }, { shape: sizes });
    });
  }
  // Standard ops have no 32-bit integer arithmetic, so the host makes the numbers.
  const value = typeof seed === 'number' ? seed : seed.dataSync()[0];
  return tf.tensor(uniformValues(tf.util.sizeFromShape(sizes), value), sizes) as T;
}

/** Standard normal, by the Box-Muller transform of `uniformNoise`. */
export function normalNoise<T extends tf.Tensor>(shape: readonly number[], seed: Seed): T {
  return tf.tidy(() => {
    const sizes = [...shape];
    const [u, v] = tf.unstack(uniformNoise([2, tf.util.sizeFromShape(sizes)], seed));
    const radius = tf.sqrt(tf.mul(tf.log(tf.sub(1, u)), -2));
    return tf.reshape(tf.mul(radius, tf.cos(tf.mul(v, 2 * Math.PI))), sizes) as T;
  });
}

/**
 * Dropout (Srivastava et al. 2014) on `x` of any shape: zeroes each element with probability `rate`
 * and divides the others by 1 − rate.
 */
export function dropout<T extends tf.Tensor>(x: T, rate: number, seed: Seed): T {
  tf.util.assert(rate >= 0 && rate < 1, () => `A dropout rate must be in [0, 1), not ${rate}.`);
  if (rate === 0) return tf.clone(x);
  return tf.tidy(() => {
    const kept = tf.cast(tf.greaterEqual(uniformNoise(x.shape, seed), rate), 'float32');
    return tf.mul<T>(x, tf.mul(kept, 1 / (1 - rate)));
  });
}
