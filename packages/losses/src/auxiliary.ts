import * as tf from '@tensorflow/tfjs-core';
import { checkWhole, InputError } from '@oodseg/core';
import { checkLabels, checkLogits, checkOutlierClass, checkOutlierHead } from './checks.js';
import { batchMean } from './means.js';
import {
  inliersAndOutliers,
  oneHot,
  oneHotWithOutliers,
  sumOverClasses,
  toPlanes,
} from './planes.js';
import { softmaxCrossEntropy } from './softmax-cross-entropy.js';
import { majorityHistograms, windowSums } from './windows.js';

/** Options of {@link auxiliaryLoss}. */
export interface AuxiliaryOptions {
  /** How many label pixels lie along one side of a cell, for each map of logits. */
  readonly strides: readonly number[];
  /** The last logit is a class for outliers, which then count as labelled. Default: `false`. */
  readonly outlierClass?: boolean;
}

/**
 * The soft auxiliary loss (Bevandić et al. 2019): −Σ_c q_c·ln p_c, where q is the histogram of the
 * inlier labels in a cell's r×r window. It is one mean over the cells of all strides whose window
 * is more than half inliers; 0 if there are none. What lies past the labels' edge is unlabelled.
 *
 * @param logitsList For each stride r, N×h×w×C with h = H/r and w = W/r, rounded up or down.
 * @param labels int32 N×H×W.
 */
export function auxiliaryLoss(
  logitsList: readonly tf.Tensor4D[],
  labels: tf.Tensor3D,
  { strides, outlierClass }: AuxiliaryOptions,
): tf.Scalar {
  checkArguments(logitsList, labels, strides);
  if (outlierClass) checkOutlierClass(logitsList[0]);
  const width = logitsList[0].shape[3];
  return windowedLoss(logitsList, strides, () =>
    outlierClass ? oneHotWithOutliers(labels, width - 1) : oneHot(labels, width),
  );
}

/**
 * {@link auxiliaryLoss} with two classes, inlier and outlier, for auxiliary outlier heads.
 *
 * @param logitsList For each stride, N×h×w×2 (inlier, outlier).
 * @param labels int32 N×H×W. Every class index counts as inlier.
 */
export function outlierAuxiliaryLoss(
  logitsList: readonly tf.Tensor4D[],
  labels: tf.Tensor3D,
  { strides }: Pick<AuxiliaryOptions, 'strides'>,
): tf.Scalar {
  checkArguments(logitsList, labels, strides);
  checkOutlierHead(logitsList[0]);
  return windowedLoss(logitsList, strides, () => inliersAndOutliers(labels));
}

function windowedLoss(
  logitsList: readonly tf.Tensor4D[],
  strides: readonly number[],
  labelPlanes: () => tf.Tensor4D,
): tf.Scalar {
  return tf.tidy(() => {
    // The full-size labels are counted once, and every stride is summed from that.
    const common = strides.reduce(greatestCommonDivisor);
    const counts = windowSums(labelPlanes(), common);
    const terms = logitsList.map((logits, level) => {
      const planes = toPlanes(logits);
      const cells = tf.slice(windowSums(counts, strides[level] / common), 0, planes.shape);
      const targets = majorityHistograms(cells, strides[level]);
      const seen = sumOverClasses(targets);
      return {
        sum: tf.sum(tf.mul(softmaxCrossEntropy(planes, targets), seen)),
        count: tf.sum(seen),
      };
    });
    return batchMean(
      tf.addN(terms.map(({ sum }) => sum)) as tf.Scalar,
      tf.addN(terms.map(({ count }) => count)) as tf.Scalar,
    );
  });
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

function checkArguments(
  logitsList: readonly tf.Tensor4D[],
  labels: tf.Tensor3D,
  strides: readonly number[],
): void {
  checkLabels(labels);
  if (logitsList.length === 0 || logitsList.length !== strides.length) {
    throw new InputError(
      `There are ${logitsList.length} maps of logits and ${strides.length} strides: give at least one map, and a stride for each.`,
    );
  }
  logitsList.forEach((logits, level) => {
    const stride = strides[level];
    checkWhole('The stride', stride, 1);
    checkLogits(logits, labels);
    const fits = (axis: number): boolean =>
      Math.abs(logits.shape[axis] - labels.shape[axis] / stride) < 1;
    if (!fits(1) || !fits(2) || logits.shape[3] !== logitsList[0].shape[3]) {
      throw new InputError(
        `Logits of shape [${logits.shape.join(', ')}] do not fit labels of shape [${labels.shape.join(', ')}] at stride ${stride}: list the strides in the logits' order, with the same classes in each map.`,
      );
    }
  });
}
