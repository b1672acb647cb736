import { IGNORE_LABEL, OUTLIER_LABEL } from '@oodseg/core';
import * as losses from '@oodseg/losses';
import * as tf from '@tensorflow/tfjs-core';
import { seededTensor, seededValues } from '../gradients.js';
import type { OpCase } from '../op-cases.js';

const LABELS = [0, 1, 2, OUTLIER_LABEL, IGNORE_LABEL];
const CLASS_WEIGHTS = [1, 0.5, 2];

function labels(): tf.Tensor3D {
  const values = Int32Array.from(
    seededValues(2 * 8 * 12, 3),
    (x) => LABELS[Math.floor(2.5 * (x + 1))],
  );
  return tf.tensor3d(values, [2, 8, 12]);
}

function lossCase(name: string, channels: number, run: (logits: tf.Tensor4D) => tf.Tensor): OpCase {
  return {
    name,
    inputs: () => [seededTensor([2, 2, 3, channels], 21)],
    // Scaled up, so that the small gradients of a mean count against the tolerance.
    run: (logits) => tf.mul(run(tf.mul(logits, 3)), 10),
    differentiable: true,
  };
}

/** Every loss, on labels that hold classes, outliers and ignored pixels. */
export const LOSS_CASES: readonly OpCase[] = [
  lossCase('crossEntropyLoss', 3, (x) => losses.crossEntropyLoss(x, labels())),
  lossCase('crossEntropyLoss with weights', 3, (x) =>
    losses.crossEntropyLoss(x, labels(), { classWeights: CLASS_WEIGHTS }),
  ),
  lossCase('auxiliaryLoss', 3, (x) => losses.auxiliaryLoss([x], labels(), { strides: [4] })),
  lossCase('outlierHeadLoss', 2, (x) => losses.outlierHeadLoss(x, labels())),
  lossCase('uniformKlLoss', 3, (x) => losses.uniformKlLoss(x, labels())),
  lossCase('outlierAuxiliaryLoss', 2, (x) =>
    losses.outlierAuxiliaryLoss([x], labels(), { strides: [4] }),
  ),
  lossCase('confidenceLoss', 1, (x) => losses.confidenceLoss(x, labels())),
  lossCase('hintedCrossEntropyLoss', 4, (x) => {
    const [logits, confidence] = tf.split<tf.Tensor4D>(x, [3, 1], 3);
    return losses.hintedCrossEntropyLoss(logits, confidence, labels());
  }),
  lossCase('energyMarginLoss', 3, (x) => losses.energyMarginLoss(x, labels())),
  lossCase('multiLabelLoss', 3, (x) => losses.multiLabelLoss(x, labels())),
  lossCase('outlierClassLoss', 4, (x) => losses.outlierClassLoss(x, labels())),
  lossCase('outlierDensityLoss', 3, (x) => losses.outlierDensityLoss(x, labels())),
  lossCase('dirichletLoss', 3, (x) =>
    losses.dirichletLoss(x, labels(), { classWeights: CLASS_WEIGHTS, ramp: tf.scalar(0.5) }),
  ),
  lossCase('dirichletLoss literal', 3, (x) =>
    losses.dirichletLoss(x, labels(), { mode: 'literal' }),
  ),
  lossCase('priorNetworkLoss', 3, (x) => losses.priorNetworkLoss(x, labels())),
  lossCase('evidentialLoss', 3, (x) => losses.evidentialLoss(x, labels())),
  lossCase('dirichletKl', 3, (x) => losses.dirichletKl(tf.exp(x), tf.exp(tf.reverse(x, 3)))),
  lossCase('dirichletNll', 3, (x) => losses.dirichletNll(tf.exp(x), tf.tensor1d([0.7, 0.2, 0.1]))),
  lossCase('crossEntropyFitLoss', 3, (x) =>
    losses.crossEntropyFitLoss()(tf.softmax(seededTensor(x.shape, 4)), x),
  ),
  lossCase('uniformKlFitLoss', 3, (x) =>
    losses.uniformKlFitLoss()(tf.softmax(seededTensor(x.shape, 4)), x),
  ),
];
