import * as tf from '@tensorflow/tfjs-core';
import { InputError, type Size } from '@oodseg/core';
import { resizeLogits } from './resize-logits.js';

/** Beyond this, exp would overflow float32. */
const MAX_LOG_ODDS = 87;

/**
 * The outlier head's softmax probability of "outlier", σ(s₁ − s₀): N×h×w×2 logits to N×H×W.
 * Given `size`, the difference is resized first: the same as resizing both logits, at half the work.
 */
export function outlierProbability(logits: tf.Tensor4D, size?: Size): tf.Tensor3D {
  if (logits.shape[3] !== 2) {
    throw new InputError(
      `The logits have the shape [${logits.shape.join(', ')}]: pass an outlier head's N×H×W×2.`,
    );
  }
  return tf.tidy(() => {
    const [inlier, outlier] = tf.split<tf.Tensor4D>(logits, 2, 3);
    const difference = tf.sub<tf.Tensor4D>(outlier, inlier);
    const logOdds = tf.squeeze(size ? resizeLogits(difference, size) : difference, [3]);
    // Runtimes approximate tf.sigmoid to an absolute error, which would tie all small scores.
    const oddsAgainst = tf.exp(tf.minimum(tf.neg(logOdds), MAX_LOG_ODDS));
    return tf.div(1, tf.add(oddsAgainst, 1));
  });
}
