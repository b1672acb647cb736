import * as tf from '@tensorflow/tfjs-core';
import { InputError } from '@oodseg/core';
import { normalKl } from '@oodseg/ops';
import type { FitLoss, FitLossOptions } from '../fit.js';

/**
 * The loss of a Gaussian latent layer (Hammam et al. 2023): the mean over elements of KL(N(μ, exp
 * v) ‖ N(0, 1)) = ½(μ² + exp(v) − 1 − v). The mean μ and the log-variance v have one shape.
 */
export function ilviLoss(mean: tf.Tensor, logVariance: tf.Tensor): tf.Scalar {
  if (!tf.util.arraysEqual(mean.shape, logVariance.shape)) {
    throw new InputError(
      `The mean is [${mean.shape.join(', ')}] and the log-variance [${logVariance.shape.join(', ')}]: pass one shape.`,
    );
  }
  return tf.tidy(() => tf.mean(normalKl(mean, logVariance)));
}

/** `ilviLoss` for `model.compile`, on the `kl` output of `ilviLayer`. Its N×1 targets are not read. */
export function ilviFitLoss({ weight = 1 }: FitLossOptions = {}): FitLoss {
  return (_, kl) => tf.tidy(() => tf.mul(tf.mean(kl), weight));
}
