import * as tf from '@tensorflow/tfjs-core';
import { checkTemperature, logSumExp } from './arithmetic.js';

/** The free energy (Liu et al. 2020), −T·ln Σ exp(s/T): N×H×W×C class logits to N×H×W. */
export function energyScore(logits: tf.Tensor4D, temperature = 1): tf.Tensor3D {
  checkTemperature(temperature);
  return tf.tidy(() => {
    const tempered = temperature === 1 ? logits : tf.div<tf.Tensor4D>(logits, temperature);
    return tf.mul(logSumExp(tempered), -temperature);
  });
}
