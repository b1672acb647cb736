import * as tf from '@tensorflow/tfjs-core';
import { InputError, OUTLIER_LABEL } from '@oodseg/core';
import { resizeBilinear } from '@oodseg/ops';

function describe(tensor: tf.Tensor): string {
  return `${tensor.dtype} [${tensor.shape.join(', ')}]`;
}

/** Refuses labels that are not int32 N×H×W. */
export function checkLabels(labels: tf.Tensor): void {
  if (labels.rank !== 3 || labels.dtype !== 'int32') {
    throw new InputError(`The labels are ${describe(labels)}: pass int32 labels shaped N×H×W.`);
  }
}

/** Refuses logits that are not N×h×w×C with the batch size of `truth`. */
export function checkLogits(logits: tf.Tensor, truth: tf.Tensor): void {
  if (logits.rank !== 4 || logits.shape[0] !== truth.shape[0]) {
    throw new InputError(
      `The logits are ${describe(logits)} for labels of ${describe(truth)}: pass logits shaped N×h×w×C with the same N.`,
    );
  }
}

/** `map` at the height and width of `truth`, interpolated bilinearly with half-pixel centres. */
export function resizeTo(map: tf.Tensor4D, truth: tf.Tensor3D | tf.Tensor4D): tf.Tensor4D {
  return resizeBilinear(map, [truth.shape[1], truth.shape[2]]);
}

/** N×H×W×1: 1 where `low ≤ label < high`, else 0. */
export function labelMask(labels: tf.Tensor3D, low: number, high: number): tf.Tensor4D {
  const inside = tf.logicalAnd(
    tf.greaterEqual(labels, tf.scalar(low, 'int32')),
    tf.less(labels, tf.scalar(high, 'int32')),
  );
  return tf.expandDims(tf.cast(inside, 'float32'), 3);
}

/** N×H×W×1: 1 on pixels of any known class. */
export function inlierMask(labels: tf.Tensor3D): tf.Tensor4D {
  return labelMask(labels, 0, OUTLIER_LABEL);
}

/** N×H×W×1: 1 on outlier pixels. */
export function outlierMask(labels: tf.Tensor3D): tf.Tensor4D {
  return labelMask(labels, OUTLIER_LABEL, OUTLIER_LABEL + 1);
}

/** N×H×W×C. A label outside 0..C−1 gives a row of zeros. */
export function oneHot(labels: tf.Tensor3D, classCount: number): tf.Tensor4D {
  // tf.oneHot refuses a single class.
  const classes = tf.range(0, classCount, 1, 'int32');
  return tf.cast(tf.equal<tf.Tensor4D>(tf.expandDims(labels, 3), classes), 'float32');
}

/** `numerator / denominator`, with 1 in place of a zero denominator. */
export function divideUnlessZero<T extends tf.Tensor>(numerator: T, denominator: tf.Tensor): T {
  return tf.div(numerator, tf.add(denominator, tf.cast(tf.equal(denominator, 0), 'float32')));
}

/** Σ w·v / Σ w, and 0 with zero gradients where all weights are 0. */
export function weightedMean(values: tf.Tensor, weights: tf.Tensor): tf.Scalar {
  return divideUnlessZero(tf.sum<tf.Scalar>(tf.mul(values, weights)), tf.sum(weights));
}

/** One weight for each class as a tensor, once they are known to be usable. */
export function classWeightTensor(weights: readonly number[], classCount: number): tf.Tensor1D {
  if (weights.length !== classCount || !weights.every((w) => Number.isFinite(w) && w >= 0)) {
    throw new InputError(
      `classWeights is [${weights.join(', ')}]: give ${classCount} finite weights of 0 or more, one for each class.`,
    );
  }
  return tf.tensor1d([...weights]);
}
