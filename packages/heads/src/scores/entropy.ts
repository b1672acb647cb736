import * as tf from '@tensorflow/tfjs-core';
import { belowMaximum } from './arithmetic.js';

/**
 * The entropy of the softmax over its greatest value, −Σ p·ln p / ln C: N×H×W×C class logits to
 * N×H×W.
 */
export function entropyScore(logits: tf.Tensor4D): tf.Tensor3D {
  return tf.tidy(() => {
    const shifted = belowMaximum(logits);
    const exponentials = tf.exp(shifted);
    const total = tf.sum(exponentials, 3);
    const entropy = tf.sub(tf.log(total), tf.div(tf.sum(tf.mul(exponentials, shifted), 3), total));
    // One class has no entropy, and ln 1 is no divisor.
    return tf.div(entropy, Math.log(Math.max(logits.shape[3], 2)));
  });
}
