// Losses of logits that are upsampled to the labels' size.
import { IGNORE_LABEL, OUTLIER_LABEL } from '@oodseg/core';
import * as losses from '@oodseg/losses';
import * as tf from '@tensorflow/tfjs-core';
import { seededTensor } from '../gradients.js';
import type { FusedCase } from './fused-case.js';

type PixelLoss = (logits: tf.Tensor4D, labels: tf.Tensor3D) => tf.Scalar;

/** The loss and its gradient stay in float32. */
function pixelLoss(
  name: string,
  loss: PixelLoss,
  coarse = [1, 3, 4, 5],
  size = [12, 16],
): FusedCase {
  const labelsOf = (noise: tf.Tensor): tf.Tensor => {
    const known = [...Array(coarse[3] - 1).keys(), OUTLIER_LABEL, IGNORE_LABEL];
    return tf.gather(
      tf.tensor1d(known, 'int32'),
      tf.cast(tf.mul(tf.abs(noise), known.length - 0.01), 'int32'),
    );
  };
  return {
    name,
    // The first adds up the weights that the gradient is divided by.
    kernels: { pixels: 2 },
    tolerance: 2e-5,
    create: () => ({
      inputs: tf.tidy(() => [
        tf.mul(seededTensor(coarse, 1), 4),
        labelsOf(seededTensor([coarse[0], ...size], 2)),
      ]),
      run(logits, labels) {
        const { value, grad } = tf.valueAndGrad((x) =>
          loss(x as tf.Tensor4D, labels as tf.Tensor3D),
        )(logits);
        return [value, grad];
      },
    }),
  };
}

const twoHeads: PixelLoss = (logits, labels) => {
  const [classLogits, outlierLogits] = tf.split<tf.Tensor4D>(logits, [logits.shape[3] - 1, 1], 3);
  return tf.add(
    losses.crossEntropyLoss(classLogits, labels, { classWeights: [1, 2, 0.5] }),
    losses.outlierHeadLoss(tf.concat([outlierLogits, tf.neg(outlierLogits)], 3), labels),
  );
};

export const PIXEL_CASES: readonly FusedCase[] = [
  pixelLoss('two heads on several strips, at an uneven scale', twoHeads, [2, 11, 5, 4], [27, 131]),
  pixelLoss('the bounded Dirichlet loss', losses.dirichletLoss),
  pixelLoss('the literal Dirichlet loss', (x, labels) =>
    losses.dirichletLoss(x, labels, { mode: 'literal' }),
  ),
  pixelLoss('the evidential loss', losses.evidentialLoss),
  pixelLoss('the prior network loss', losses.priorNetworkLoss),
  pixelLoss('the loss of an outlier class', losses.outlierClassLoss),
  pixelLoss('the multi-label loss', losses.multiLabelLoss),
  pixelLoss('the energy margin loss', losses.energyMarginLoss),
];
