import * as tf from '@tensorflow/tfjs-core';
import { DEPTH_RANGE, lookUp } from '@oodseg/core';
import { checkShape } from '../checks.js';
import { meanError } from './mean-error.js';

/** Options of {@link depthLoss}. */
export interface DepthLossOptions {
  /** What is predicted: the natural logarithm of metres, or metres. Default: `log`. */
  readonly unit?: 'log' | 'metres';
}

const UNITS: Record<string, (metres: tf.Tensor4D) => tf.Tensor4D> = {
  log: (metres) => tf.log(tf.clipByValue(metres, ...DEPTH_RANGE)),
  metres: (metres) => metres,
};

/**
 * The mean of |predicted − target| over the pixels of known depth; 0 if there are none. The target
 * is ln(depth clamped to 1–150 m), so that an error counts by its share of the distance, or else
 * the depth itself, as in Hammam et al. 2023.
 *
 * @param predicted N×h×w×1, resized bilinearly to the size of `depth`.
 * @param depth N×H×W: finite metres, and 0 where the loss is not to look.
 */
export function depthLoss(
  predicted: tf.Tensor4D,
  depth: tf.Tensor3D,
  { unit = 'log' }: DepthLossOptions = {},
): tf.Scalar {
  const inUnit = lookUp('depth unit', UNITS, unit);
  checkShape('the depth', depth, ['N', 'H', 'W']);
  return tf.tidy(() => {
    const targets = inUnit(tf.expandDims<tf.Tensor4D>(depth, 3));
    const weights = tf.greater<tf.Tensor3D>(depth, 0);
    return meanError(predicted, { targets, weights, channels: 1 }, tf.abs);
  });
}
