import * as tf from '@tensorflow/tfjs-core';
import { hasKernel, KERNELS, runKernel } from '../kernels.js';

/** Options of `layerNorm`. */
export interface LayerNormOptions {
  /** Added to the variance. Default 1e-5, as in PyTorch. */
  readonly epsilon?: number;
}

/**
 * Layer normalisation (Ba et al. 2016): γ·(x − mean) / √(variance + ε) + β, with the mean and
 * biased variance over the last axis. `x` is [..., C]; `gamma` and `beta` are [C].
 */
export function layerNorm<T extends tf.Tensor>(
  x: T,
  gamma: tf.Tensor1D,
  beta: tf.Tensor1D,
  { epsilon = 1e-5 }: LayerNormOptions = {},
): T {
  tf.util.assert(
    [gamma, beta].every((vector) => vector.rank === 1 && vector.size === x.shape.at(-1)),
    () => `layerNorm: gamma [${gamma.shape}] and beta [${beta.shape}] must be [${x.shape.at(-1)}].`,
  );
  if (hasKernel(KERNELS.layerNorm)) {
    return runKernel(KERNELS.layerNorm, { x, gamma, beta }, { epsilon });
  }
  return tf.tidy(() => tf.add<T>(tf.mul(standardise(x, epsilon).standard, gamma), beta));
}

const rowMeans = (x: tf.Tensor): tf.Tensor => tf.mean(x, -1, true);

/** `standard` = (x − mean) · `scale`. */
function standardise(x: tf.Tensor, epsilon: number): { standard: tf.Tensor; scale: tf.Tensor } {
  const centred = tf.sub(x, rowMeans(x));
  const scale = tf.rsqrt(tf.add(rowMeans(tf.square(centred)), epsilon));
  return { standard: tf.mul(centred, scale), scale };
}

tf.registerGradient({
  kernelName: KERNELS.layerNorm,
  inputsToSave: ['x', 'gamma'],
  gradFunc: (gradient, [x, gamma], { epsilon }) => {
    const dy = gradient as tf.Tensor;
    const { standard, scale } = standardise(x, epsilon as number);
    const sumOfRows = (rows: tf.Tensor): tf.Tensor => tf.sum(tf.reshape(rows, [-1, gamma.size]), 0);
    return {
      x: () => {
        const dStandard = tf.mul(dy, gamma);
        const along = tf.mul(standard, rowMeans(tf.mul(dStandard, standard)));
        return tf.mul(tf.sub(tf.sub(dStandard, rowMeans(dStandard)), along), scale);
      },
      gamma: () => sumOfRows(tf.mul(dy, standard)),
      beta: () => sumOfRows(dy),
    };
  },
});
