import * as tf from '@tensorflow/tfjs-core';
import type { Size } from '@oodseg/core';
import { checkChannels, sigmoid } from './arithmetic.js';
import { resizeLogits } from './resize-logits.js';

/**
 * The outlier head's log-odds, s₁ − s₀: N×h×w×2 logits to N×H×W. Given `size`, the difference is
 * resized: the same as resizing both logits, at half the work.
 */
export function outlierLogOdds(logits: tf.Tensor4D, size?: Size): tf.Tensor3D {
  checkChannels(logits, 2, "an outlier head's logits");
  return tf.tidy(() => {
    const [inlier, outlier] = tf.split<tf.Tensor4D>(logits, 2, 3);
    const difference = tf.sub<tf.Tensor4D>(outlier, inlier);
    return tf.squeeze(size ? resizeLogits(difference, size) : difference, [3]);
  });
}

/** The outlier head's probability of "outlier", σ(s₁ − s₀): N×h×w×2 logits to N×H×W at `size`. */
export function outlierProbability(logits: tf.Tensor4D, size?: Size): tf.Tensor3D {
  return tf.tidy(() => sigmoid(outlierLogOdds(logits, size)));
}
