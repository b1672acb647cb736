import * as tf from '@tensorflow/tfjs-core';
import { checkLabels, checkLogits, checkNumber, checkOutlierClass } from './checks.js';
import { weightedMean } from './means.js';
import { labelMask, oneHotWithOutliers, outlierMask, resizedPlanes } from './planes.js';
import { softmaxCrossEntropy } from './softmax-cross-entropy.js';

/** Options of {@link outlierClassLoss}. */
export interface OutlierClassOptions {
  /** The weight of an outlier pixel, where an inlier's is 1. Default: 0.05. */
  readonly outlierWeight?: number;
}

/**
 * C+1-way cross-entropy (Bevandić et al. 2019): Σ w·(−ln p_y) / Σ w over inliers and outliers, the
 * latter being class C; 0 if there are neither.
 *
 * @param logits N×h×w×(C+1) with the outlier class last, resized bilinearly to the labels' size.
 * @param labels int32 N×H×W.
 */
export function outlierClassLoss(
  logits: tf.Tensor4D,
  labels: tf.Tensor3D,
  { outlierWeight = 0.05 }: OutlierClassOptions = {},
): tf.Scalar {
  checkLabels(labels);
  checkLogits(logits, labels);
  checkOutlierClass(logits);
  checkNumber('outlierWeight', outlierWeight, 0);
  const classCount = logits.shape[3] - 1;
  return tf.tidy(() => {
    const targets = oneHotWithOutliers(labels, classCount);
    return weightedMean(
      softmaxCrossEntropy(resizedPlanes(logits, labels), targets),
      tf.add(labelMask(labels, 0, classCount), tf.mul(outlierMask(labels), outlierWeight)),
    );
  });
}
