import * as tf from '@tensorflow/tfjs-core';
import { checkLabels, checkLogits } from './checks.js';
import { weightedMean } from './means.js';
import { labelMask, oneHot, pixelWeights, resizedPlanes } from './planes.js';
import { softmaxCrossEntropy } from './softmax-cross-entropy.js';

/** Options of {@link crossEntropyLoss}. */
export interface CrossEntropyOptions {
  /** A weight for each class, applied by true label. Default: all 1. */
  readonly classWeights?: readonly number[];
}

/**
 * Masked cross-entropy, Σ w_y·(−ln p_y) / Σ w_y over the pixels labelled 0..C−1; 0 if there are none.
 *
 * @param logits N×h×w×C, resized bilinearly to the labels' size.
 * @param labels int32 N×H×W. Outliers and ignored pixels are not seen.
 */
export function crossEntropyLoss(
  logits: tf.Tensor4D,
  labels: tf.Tensor3D,
  { classWeights }: CrossEntropyOptions = {},
): tf.Scalar {
  checkLabels(labels);
  checkLogits(logits, labels);
  const classCount = logits.shape[3];
  return tf.tidy(() => {
    const targets = oneHot(labels, classCount);
    const weights = classWeights
      ? pixelWeights(targets, classWeights)
      : labelMask(labels, 0, classCount);
    return weightedMean(softmaxCrossEntropy(resizedPlanes(logits, labels), targets), weights);
  });
}
