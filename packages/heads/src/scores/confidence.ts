import * as tf from '@tensorflow/tfjs-core';
import { checkChannels, sigmoid } from './arithmetic.js';

/** The doubt of a confidence head (DeVries and Taylor 2018), 1 − σ(s): N×H×W×1 logits to N×H×W. */
export function confidenceScore(logit: tf.Tensor4D): tf.Tensor3D {
  checkChannels(logit, 1, "a confidence head's logit");
  return tf.tidy(() => sigmoid(tf.neg(tf.squeeze<tf.Tensor3D>(logit, [3]))));
}
