import * as tf from '@tensorflow/tfjs-core';
import { checkLabels, checkLogits, checkNumber } from './checks.js';
import { logSumExp } from './log-sum-exp.js';
import { weightedMean } from './means.js';
import { inlierMask, outlierMask, resizedPlanes } from './planes.js';

/** Options of {@link energyMarginLoss}. */
export interface EnergyMarginOptions {
  /** m_in, the energy that inliers should stay below. Default: −12. */
  readonly inlierMargin?: number;
  /** m_out, the energy that outliers should stay above. Default: −6. */
  readonly outlierMargin?: number;
}

/** Past this a square goes on as a straight line, so that a sum of them fits float32. */
const LARGEST_SQUARED = 1e6;

function squaredHinge(x: tf.Tensor): tf.Tensor {
  const excess = tf.relu(x);
  return tf.mul(excess, tf.minimum(excess, LARGEST_SQUARED));
}

/**
 * The energy-margin loss (Liu et al. 2020), with E = −logsumexp(s): the inliers' mean of
 * relu(E − m_in)² plus the outliers' mean of relu(m_out − E)². A mean over no pixels is 0.
 *
 * @param logits N×h×w×C class logits, resized bilinearly to the labels' size.
 * @param labels int32 N×H×W.
 */
export function energyMarginLoss(
  logits: tf.Tensor4D,
  labels: tf.Tensor3D,
  { inlierMargin = -12, outlierMargin = -6 }: EnergyMarginOptions = {},
): tf.Scalar {
  checkLabels(labels);
  checkLogits(logits, labels);
  checkNumber('inlierMargin', inlierMargin);
  checkNumber('outlierMargin', outlierMargin);
  return tf.tidy(() => {
    const energy = tf.neg(logSumExp(resizedPlanes(logits, labels)));
    return tf.add(
      weightedMean(squaredHinge(tf.sub(energy, inlierMargin)), inlierMask(labels)),
      weightedMean(squaredHinge(tf.sub(outlierMargin, energy)), outlierMask(labels)),
    );
  });
}
