import * as tf from '@tensorflow/tfjs-core';
import { InputError } from '@oodseg/core';
import { checkLabels, checkLogits, checkStride } from './checks.js';
import { divideUnlessZero } from './means.js';
import { oneHot, sumOverClasses, toPlanes } from './planes.js';
import { softmaxCrossEntropy } from './softmax-cross-entropy.js';
import { majorityHistograms, windowSums } from './windows.js';

/** Options of {@link auxiliaryLoss}. */
export interface AuxiliaryOptions {
  /** How many label pixels lie along one side of a cell, for each map of logits. */
  readonly strides: readonly number[];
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
  { strides }: AuxiliaryOptions,
): tf.Scalar {
  checkArguments(logitsList, labels, strides);
  return tf.tidy(() => {
    // The full-size labels are counted once, and every stride is summed from that.
    const common = strides.reduce(greatestCommonDivisor);
    const counts = windowSums(oneHot(labels, logitsList[0].shape[3]), common);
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
    return divideUnlessZero(
      tf.addN(terms.map(({ sum }) => sum)) as tf.Scalar,
      tf.addN(terms.map(({ count }) => count)),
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
    checkStride(stride);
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
