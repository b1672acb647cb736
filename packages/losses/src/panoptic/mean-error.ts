import * as tf from '@tensorflow/tfjs-core';
import { checkShape } from '../checks.js';
import { weightedMean } from '../means.js';
import { resizedPlanes, toPlanes } from '../planes.js';

/** What a regression is to match. */
export interface Regressed {
  /** N×H×W×`channels`. */
  readonly targets: tf.Tensor4D;
  /** N×H×W, of any type. */
  readonly weights: tf.Tensor3D;
  readonly channels: number;
}

/** The weighted mean over pixels and channels of `penalty`(resized prediction − target). */
export function meanError(
  predicted: tf.Tensor4D,
  { targets, weights, channels }: Regressed,
  penalty: (error: tf.Tensor) => tf.Tensor,
): tf.Scalar {
  checkShape('the targets', targets, ['N', 'H', 'W', channels]);
  checkShape('the weights', weights, targets.shape.slice(0, 3));
  checkShape('the prediction', predicted, [targets.shape[0], 'h', 'w', channels]);
  return tf.tidy(() => {
    const errors = penalty(tf.sub(resizedPlanes(predicted, targets), toPlanes(targets)));
    const plane = tf.expandDims(tf.cast(weights, 'float32'), 1);
    return tf.div(weightedMean(errors, plane), channels);
  });
}
