// Inside this package, maps are N×C×H×W "planes". With a dozen classes as the last axis, every pass
// over a full-size map would run in rows too short to vectorise.
import * as tf from '@tensorflow/tfjs-core';
import { OUTLIER_LABEL } from '@oodseg/core';
import { resizeBilinear } from '@oodseg/ops';
import { checkClassWeights } from './checks.js';

/** N×H×W×C as planes. */
export function toPlanes(map: tf.Tensor4D): tf.Tensor4D {
  return tf.transpose(map, [0, 3, 1, 2]);
}

/** Planes as N×H×W×C. */
export function fromPlanes(planes: tf.Tensor4D): tf.Tensor4D {
  return tf.transpose(planes, [0, 2, 3, 1]);
}

/** N×h×w×C as planes at the size of `truth` (N×H×W or N×H×W×C), interpolated bilinearly. */
export function resizedPlanes(map: tf.Tensor4D, truth: tf.Tensor3D | tf.Tensor4D): tf.Tensor4D {
  const [count, rows, columns, channels] = map.shape;
  const [, height, width] = truth.shape;
  const separate = tf.reshape<tf.Rank.R4>(toPlanes(map), [count * channels, rows, columns, 1]);
  return tf.reshape(resizeBilinear(separate, [height, width]), [count, channels, height, width]);
}

/** The sum over classes, as one plane. */
export function sumOverClasses(planes: tf.Tensor): tf.Tensor4D {
  return tf.sum(planes, 1, true);
}

/** One plane: 1 where `low ≤ label < high`, else 0. */
export function labelMask(labels: tf.Tensor3D, low: number, high: number): tf.Tensor4D {
  const inside = tf.logicalAnd(
    tf.greaterEqual(labels, tf.scalar(low, 'int32')),
    tf.less(labels, tf.scalar(high, 'int32')),
  );
  return tf.expandDims(tf.cast(inside, 'float32'), 1);
}

/** One plane: 1 on pixels of any known class. */
export function inlierMask(labels: tf.Tensor3D): tf.Tensor4D {
  return labelMask(labels, 0, OUTLIER_LABEL);
}

/** One plane: 1 on outlier pixels. */
export function outlierMask(labels: tf.Tensor3D): tf.Tensor4D {
  return labelMask(labels, OUTLIER_LABEL, OUTLIER_LABEL + 1);
}

/** A plane for each class: 1 on its pixels. A label outside 0..C−1 is 0 in all of them. */
export function oneHot(labels: tf.Tensor3D, classCount: number): tf.Tensor4D {
  const classes = tf.reshape(tf.range(0, classCount, 1, 'int32'), [classCount, 1, 1]);
  return tf.cast(tf.equal<tf.Tensor4D>(tf.expandDims(labels, 1), classes), 'float32');
}

/** {@link oneHot}, followed by a plane for the outliers. */
export function oneHotWithOutliers(labels: tf.Tensor3D, classCount: number): tf.Tensor4D {
  return tf.concat([oneHot(labels, classCount), outlierMask(labels)], 1);
}

/** Two planes: the inliers, then the outliers. */
export function inliersAndOutliers(labels: tf.Tensor3D): tf.Tensor4D {
  return tf.concat([inlierMask(labels), outlierMask(labels)], 1);
}

/** One plane: each pixel's weight, Σ_c w_c·q_c, from planes of targets q. */
export function pixelWeights(targets: tf.Tensor4D, classWeights: readonly number[]): tf.Tensor4D {
  const classCount = targets.shape[1];
  checkClassWeights(classWeights, classCount);
  return sumOverClasses(tf.mul(targets, tf.tensor3d([...classWeights], [classCount, 1, 1])));
}
