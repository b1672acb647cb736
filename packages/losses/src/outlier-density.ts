import * as tf from '@tensorflow/tfjs-core';
import { stopGradient } from '@oodseg/ops';
import { checkLabels, checkLogits } from './checks.js';
import { logSumExp } from './log-sum-exp.js';
import { weightedMean } from './means.js';
import { outlierMask, resizedPlanes } from './planes.js';

/**
 * DenseHybrid's likelihood term (Grcić et al. 2022), which lowers the density Σ exp(s_c) of outliers:
 * their mean of logsumexp(s) − mean_c(s); 0 if there are none. The mean logit gets no gradient, and
 * only keeps the value at ln C or above.
 *
 * @param logits N×h×w×C class logits, resized bilinearly to the labels' size.
 * @param labels int32 N×H×W.
 */
export function outlierDensityLoss(logits: tf.Tensor4D, labels: tf.Tensor3D): tf.Scalar {
  checkLabels(labels);
  checkLogits(logits, labels);
  return tf.tidy(() => {
    const meanLogit = resizedPlanes(tf.mean<tf.Tensor4D>(logits, 3, true), labels);
    const excess = tf.sub(logSumExp(resizedPlanes(logits, labels)), stopGradient(meanLogit));
    return weightedMean(excess, outlierMask(labels));
  });
}
