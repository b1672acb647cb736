import * as tf from '@tensorflow/tfjs-core';
import { auxiliaryLoss, outlierClassLoss } from '@oodseg/losses';
import { AUXILIARY_STRIDES, BASE_TERMS } from './c-way.js';
import { outputOf, type ObjectiveDefinition } from './objective.js';

/** C+1-way (Bevandić et al. 2019): the `c-way` loss with outliers as a class, of pixel weight 0.05. */
export const cPlusOne: ObjectiveDefinition = () => ({
  needsNegatives: true,
  terms: {
    crossEntropy: {
      weight: BASE_TERMS.crossEntropy.weight,
      compute(outputs, labels) {
        const logits = [outputs.classLogits, outputOf(outputs, 'outlierClassLogit')];
        return outlierClassLoss(tf.concat(logits, 3), labels);
      },
    },
    auxiliary: {
      ...BASE_TERMS.auxiliary,
      compute: ({ auxiliaryLogits }, labels) =>
        auxiliaryLoss(auxiliaryLogits, labels, { strides: AUXILIARY_STRIDES, outlierClass: true }),
    },
  },
});
