import * as tf from '@tensorflow/tfjs-core';
import { checkLabels, checkLogits } from './checks.js';
import { weightedMean } from './means.js';
import { labelMask, oneHot, outlierMask, resizedPlanes, sumOverClasses } from './planes.js';

/**
 * The multi-label loss (Bevandić et al. 2019): C binary cross-entropies, Σ_c softplus(s_c) − s_y.
 * An outlier belongs to no class and so has no s_y. It is one mean over inliers and outliers; 0 if
 * there are neither.
 *
 * @param logits N×h×w×C, resized bilinearly to the labels' size.
 * @param labels int32 N×H×W.
 */
export function multiLabelLoss(logits: tf.Tensor4D, labels: tf.Tensor3D): tf.Scalar {
  checkLabels(labels);
  checkLogits(logits, labels);
  const classCount = logits.shape[3];
  return tf.tidy(() => {
    // softplus(s) − s is softplus(−s), which does not cancel.
    const signs = tf.sub(1, tf.mul(oneHot(labels, classCount), 2));
    return weightedMean(
      sumOverClasses(tf.softplus(tf.mul(resizedPlanes(logits, labels), signs))),
      tf.add(labelMask(labels, 0, classCount), outlierMask(labels)),
    );
  });
}
