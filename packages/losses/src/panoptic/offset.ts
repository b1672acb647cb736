import * as tf from '@tensorflow/tfjs-core';
import { meanError } from './mean-error.js';

/**
 * The offset loss of Panoptic-DeepLab (Cheng et al. 2020), Σ w·(|Δdy| + |Δdx|) / 2Σ w; 0 if every
 * weight is. The paper multiplies it by 0.01.
 *
 * @param predicted N×h×w×2, in pixels of the targets. It is resized bilinearly and keeps its values.
 * @param targets N×H×W×2: (dy, dx) from each pixel to its object's centre.
 * @param weights N×H×W: 1 on objects, else 0.
 */
export function offsetLoss(
  predicted: tf.Tensor4D,
  targets: tf.Tensor4D,
  weights: tf.Tensor3D,
): tf.Scalar {
  return meanError(predicted, { targets, weights, channels: 2 }, tf.abs);
}
