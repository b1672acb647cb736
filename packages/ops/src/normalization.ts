import * as tf from '@tensorflow/tfjs-core';
import { spatialSize } from './geometry.js';
import { hasKernel, KERNELS, runKernel } from './kernels.js';
import { scaleShift } from './scale-shift.js';

/** The mean and variance of each channel, both [C]. */
export type Moments = { readonly mean: tf.Tensor1D; readonly variance: tf.Tensor1D };

/** PyTorch's default; tfjs-layers uses 1e-3. */
export const BATCH_NORM_EPSILON = 1e-5;

/** Options of `batchNorm`. */
export interface BatchNormOptions {
  /** What to normalise by. Default: `channelMoments(x)`, as in training. */
  readonly moments?: Moments;
  /** Applies ReLU in the same pass. */
  readonly relu?: boolean;
  /** Added to the variance. Default 1e-5. */
  readonly epsilon?: number;
}

/** The mean and biased (÷ n) variance of each channel of [N, H, W, C]. */
export function channelMoments(x: tf.Tensor4D): Moments {
  spatialSize('channelMoments', x);
  const [mean, variance] = hasKernel(KERNELS.channelMoments)
    ? runKernel<tf.Tensor1D[]>(KERNELS.channelMoments, { x })
    : composedMoments(x);
  return { mean, variance };
}

/**
 * Batch normalisation (Ioffe and Szegedy 2015): γ·(x − mean) / √(variance + ε) + β, for `x` of [N,
 * H, W, C] and `gamma` and `beta` of [C].
 */
export function batchNorm(
  x: tf.Tensor4D,
  gamma: tf.Tensor1D,
  beta: tf.Tensor1D,
  { moments, relu, epsilon = BATCH_NORM_EPSILON }: BatchNormOptions = {},
): tf.Tensor4D {
  return tf.tidy(() => {
    const { mean, variance } = moments ?? channelMoments(x);
    const scale = tf.mul<tf.Tensor1D>(gamma, tf.rsqrt(tf.add(variance, epsilon)));
    return scaleShift(x, scale, tf.sub(beta, tf.mul(mean, scale)), { relu });
  });
}

/** Stacked, because a custom gradient has one output. */
function composedMoments(x: tf.Tensor4D): tf.Tensor1D[] {
  const stackedMoments = tf.customGrad((...args) => {
    const { mean, variance } = tf.moments(x, [0, 1, 2]);
    (args[1] as tf.GradSaveFunc)([x, mean]);
    return {
      value: tf.stack([mean, variance]),
      gradFunc: (dy, saved) => momentsGradient(tf.unstack(dy), saved),
    };
  });
  return tf.tidy(() => tf.unstack(stackedMoments(x)) as tf.Tensor1D[]);
}

/** dx = (dmean + 2·dvariance·(x − mean)) / n, which is one scale and shift of x. */
function momentsGradient([dmean, dvariance]: tf.Tensor[], [x, mean]: tf.Tensor[]): tf.Tensor {
  const count = x.size / mean.size;
  const scale = tf.mul<tf.Tensor1D>(dvariance, 2 / count);
  const shift = tf.sub<tf.Tensor1D>(tf.mul(dmean, 1 / count), tf.mul(mean, scale));
  return scaleShift(x as tf.Tensor4D, scale, shift);
}

tf.registerGradient({
  kernelName: KERNELS.channelMoments,
  inputsToSave: ['x'],
  outputsToSave: [true, false],
  gradFunc: (dys, saved) => ({ x: () => momentsGradient(dys as tf.Tensor[], saved) }),
});
