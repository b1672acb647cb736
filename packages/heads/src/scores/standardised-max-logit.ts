import * as tf from '@tensorflow/tfjs-core';
import { untaped } from '@oodseg/ops';
import { checkChannels } from './arithmetic.js';

/** For each class, the moments of max s over the inlier pixels that were predicted as it. */
export interface MaxLogitStatistics {
  readonly means: tf.Tensor1D;
  /** Standard deviations, all positive. */
  readonly deviations: tf.Tensor1D;
}

/**
 * The standardised max-logit (Jung et al. 2021), −(max s − μ_k)/σ_k for the predicted class k:
 * N×H×W×C class logits to N×H×W. Borders are not suppressed, and the map is not smoothed.
 */
export function standardisedMaxLogitScore(
  logits: tf.Tensor4D,
  { means, deviations }: MaxLogitStatistics,
): tf.Tensor3D {
  checkChannels(logits, means.size, "logits of the statistics' classes");
  return tf.tidy(() => {
    const ofWinner = (values: tf.Tensor1D): tf.Tensor =>
      untaped(() => tf.gather(values, tf.argMax(logits, 3)));
    return tf.div(tf.sub(ofWinner(means), tf.max(logits, 3)), ofWinner(deviations));
  });
}
