import * as tf from '@tensorflow/tfjs-core';
import { logSumExp, sigmoid } from './arithmetic.js';
import { outlierLogOdds } from './outlier-probability.js';

/** Below this, ln σ(x) = x in float32. */
const LINEAR_BELOW = -20;

/**
 * The DenseHybrid score (Grcić et al. 2022), ln P(outlier) − ln Σ exp(s): N×H×W×C class logits and
 * an outlier head's N×h×w×2, which is resized to them, to N×H×W.
 */
export function denseHybridScore(
  classLogits: tf.Tensor4D,
  outlierLogits: tf.Tensor4D,
): tf.Tensor3D {
  const [, height, width] = classLogits.shape;
  return tf.tidy(() => {
    const logOdds = outlierLogOdds(outlierLogits, { height, width });
    const clamped = tf.maximum(logOdds, LINEAR_BELOW);
    const logProbability = tf.add(tf.log(sigmoid(clamped)), tf.sub(logOdds, clamped));
    return tf.sub(logProbability, logSumExp(classLogits));
  });
}
