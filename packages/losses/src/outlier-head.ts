import * as tf from '@tensorflow/tfjs-core';
import { checkLabels, checkLogits, checkOutlierHead } from './checks.js';
import { weightedMean } from './means.js';
import { inlierMask, outlierMask, resizedPlanes } from './planes.js';

/**
 * The two-way cross-entropy of an outlier head (Bevandić et al. 2019), −ln softmax(s)[z] where z is
 * 1 on outliers and 0 on inliers, as one mean over both; 0 if every pixel is ignored.
 *
 * @param logits N×h×w×2 (inlier, outlier), resized bilinearly to the labels' size.
 * @param labels int32 N×H×W. Every class index counts as inlier.
 */
export function outlierHeadLoss(logits: tf.Tensor4D, labels: tf.Tensor3D): tf.Scalar {
  checkLabels(labels);
  checkLogits(logits, labels);
  checkOutlierHead(logits);
  return tf.tidy(() => {
    // A two-way softmax depends only on the difference, so one channel is resized and not two.
    const logOdds = tf.sum<tf.Tensor4D>(tf.mul(logits, [-1, 1]), 3, true);
    const inliers = inlierMask(labels);
    const outliers = outlierMask(labels);
    const wrongness = tf.mul(resizedPlanes(logOdds, labels), tf.sub(inliers, outliers));
    return weightedMean(tf.softplus(wrongness), tf.add(inliers, outliers));
  });
}
