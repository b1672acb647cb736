import type * as tf from '@tensorflow/tfjs-core';
import { centreLoss, offsetLoss } from '@oodseg/losses';
import { outputOf, type TaskTerms } from './objective.js';

/** The instance loss of Panoptic-DeepLab: 200·MSE(centres) + 0.01·L1(offsets), on `centreTargets`. */
export const panopticDeeplabTerms: TaskTerms = () => ({
  centre: {
    weight: 200,
    compute: (outputs, _labels, _state, { targets }) =>
      centreLoss(
        outputOf(outputs, 'centres'),
        targets.centres as tf.Tensor4D,
        targets.centreWeights as tf.Tensor3D,
      ),
  },
  offset: {
    weight: 0.01,
    compute: (outputs, _labels, _state, { targets }) =>
      offsetLoss(
        outputOf(outputs, 'offsets'),
        targets.offsets as tf.Tensor4D,
        targets.offsetWeights as tf.Tensor3D,
      ),
  },
});
