import * as tf from '@tensorflow/tfjs-core';
import { meanError } from './mean-error.js';

/**
 * The centre loss of Panoptic-DeepLab (Cheng et al. 2020), Σ w·(predicted − target)² / Σ w; 0 if
 * every weight is. The paper multiplies it by 200.
 *
 * @param predicted N×h×w×1, resized bilinearly to the targets' size.
 * @param targets N×H×W×1: the heat map of centres.
 * @param weights N×H×W: 0 on crowds and void, else 1.
 */
export function centreLoss(
  predicted: tf.Tensor4D,
  targets: tf.Tensor4D,
  weights: tf.Tensor3D,
): tf.Scalar {
  return meanError(predicted, { targets, weights, channels: 1 }, tf.square);
}
