import * as tf from '@tensorflow/tfjs-core';
import { checkWhole } from '@oodseg/core';
import { checkLabels } from './checks.js';
import { fromPlanes, inliersAndOutliers, oneHot, outlierMask } from './planes.js';
import { majorityHistograms, windowSums } from './windows.js';

/** Options of every target encoder. */
export interface TargetOptions {
  /**
   * Above 1, targets are ⌈H/stride⌉ × ⌈W/stride⌉, for an output of that size: each is its window's
   * label histogram, or zeros if at most half of the window is seen. Default: 1.
   */
  readonly stride?: number;
}

/** Options of the encoders for class logits. */
export interface ClassTargetOptions extends TargetOptions {
  readonly classCount: number;
}

function encode(labels: tf.Tensor3D, stride: number, planes: () => tf.Tensor4D): tf.Tensor4D {
  checkLabels(labels);
  checkWhole('The stride', stride, 1);
  return tf.tidy(() => fromPlanes(majorityHistograms(windowSums(planes(), stride), stride)));
}

/** N×H×W labels as N×H×W×C one-hot rows. Outliers and ignored pixels are rows of zeros. */
export function classTargets(
  labels: tf.Tensor3D,
  { classCount, stride = 1 }: ClassTargetOptions,
): tf.Tensor4D {
  return encode(labels, stride, () => oneHot(labels, classCount));
}

/** N×H×W labels as N×H×W×2: [1, 0] on inliers, [0, 1] on outliers, [0, 0] on ignored pixels. */
export function outlierTargets(
  labels: tf.Tensor3D,
  { stride = 1 }: TargetOptions = {},
): tf.Tensor4D {
  return encode(labels, stride, () => inliersAndOutliers(labels));
}

/** N×H×W labels as N×H×W×C: rows of 1/C on outliers, zeros elsewhere. */
export function uniformTargets(
  labels: tf.Tensor3D,
  { classCount, stride = 1 }: ClassTargetOptions,
): tf.Tensor4D {
  return encode(labels, stride, () =>
    tf.mul(outlierMask(labels), tf.fill([classCount, 1, 1], 1 / classCount)),
  );
}

/** N×H×W labels repeated to N×H×W×`channels`, the width of the output, for `labelFitLoss`. */
export function labelTargets(
  labels: tf.Tensor3D,
  { channels }: { readonly channels: number },
): tf.Tensor4D {
  checkLabels(labels);
  return tf.tidy(() =>
    tf.tile(tf.expandDims<tf.Tensor4D>(tf.cast(labels, 'float32'), 3), [1, 1, 1, channels]),
  );
}
