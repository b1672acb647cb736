import * as tf from '@tensorflow/tfjs-core';

/** The max-logit score (Hendrycks et al. 2022), −max s: N×H×W×C class logits to N×H×W. */
export function maxLogitScore(logits: tf.Tensor4D): tf.Tensor3D {
  return tf.tidy(() => tf.neg(tf.max<tf.Tensor3D>(logits, 3)));
}
