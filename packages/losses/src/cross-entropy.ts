import * as tf from '@tensorflow/tfjs-core';
import { checkLabels, checkLogits } from './checks.js';
import { weightedMean } from './means.js';
import { partialCrossEntropy } from './partial-labels.js';
import { labelMask, oneHot, pixelWeights, resizedPlanes } from './planes.js';
import { softmaxCrossEntropy } from './softmax-cross-entropy.js';

/** Options of {@link crossEntropyLoss}. */
export interface CrossEntropyOptions {
  /** A weight for each class, applied by true label. Default: all 1. */
  readonly classWeights?: readonly number[];
  /**
   * Partial labels: a pixel labelled C + i is of one of the classes `labelGroups[i]`. Its loss is
   * −ln Σ p_c over them, and its weight their mean weight. A group of all classes is not seen.
   */
  readonly labelGroups?: readonly (readonly number[])[];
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
  { classWeights, labelGroups = [] }: CrossEntropyOptions = {},
): tf.Scalar {
  checkLabels(labels);
  checkLogits(logits, labels);
  const classCount = logits.shape[3];
  return tf.tidy(() => {
    if (labelGroups.length > 0) {
      return partialCrossEntropy(resizedPlanes(logits, labels), labels, labelGroups, classWeights);
    }
    const targets = oneHot(labels, classCount);
    const weights = classWeights
      ? pixelWeights(targets, classWeights)
      : labelMask(labels, 0, classCount);
    return weightedMean(softmaxCrossEntropy(resizedPlanes(logits, labels), targets), weights);
  });
}
