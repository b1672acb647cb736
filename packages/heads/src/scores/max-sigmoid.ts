import * as tf from '@tensorflow/tfjs-core';
import { sigmoid } from './arithmetic.js';
import { maxLogitScore } from './max-logit.js';

/**
 * The score of a multi-label head (Bevandić et al. 2019), 1 − max σ(s): N×H×W×C class logits to
 * N×H×W.
 */
export function maxSigmoidScore(logits: tf.Tensor4D): tf.Tensor3D {
  return tf.tidy(() => sigmoid(maxLogitScore(logits)));
}
