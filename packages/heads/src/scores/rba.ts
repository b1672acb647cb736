import * as tf from '@tensorflow/tfjs-core';
import { sigmoid } from './arithmetic.js';

/**
 * "Rejected by all" (after Nayal et al. 2023) for a multi-label head, −Σ σ(s): N×H×W×C class logits
 * to N×H×W. With `tanh` it is the original, −Σ tanh(s), which is meant for scores from 0 up.
 */
export function rbaScore(
  logits: tf.Tensor4D,
  activation: 'sigmoid' | 'tanh' = 'sigmoid',
): tf.Tensor3D {
  return tf.tidy(() => {
    const accepted = activation === 'tanh' ? tf.tanh(logits) : sigmoid(logits);
    return tf.neg(tf.sum<tf.Tensor3D>(accepted, 3));
  });
}
