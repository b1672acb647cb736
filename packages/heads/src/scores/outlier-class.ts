import * as tf from '@tensorflow/tfjs-core';
import { checkChannels, sigmoid } from './arithmetic.js';

/**
 * How far a C+1-way model prefers its outlier class to the best known one, σ(s_C − max s):
 * the N×H×W×C logits of the known classes and the outlier class's N×H×W×1 to N×H×W.
 */
export function outlierClassScore(
  classLogits: tf.Tensor4D,
  outlierLogit: tf.Tensor4D,
): tf.Tensor3D {
  checkChannels(outlierLogit, 1, "the outlier class's logit");
  return tf.tidy(() => sigmoid(tf.sub(tf.squeeze(outlierLogit, [3]), tf.max(classLogits, 3))));
}
