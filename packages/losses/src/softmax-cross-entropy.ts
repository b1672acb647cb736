import * as tf from '@tensorflow/tfjs-core';
import { sumOverClasses } from './planes.js';

/**
 * −Σ_c q_c·ln softmax(s)_c from planes of logits, as one plane. `targets` (q) broadcasts to them and
 * gets no gradient. It sums to 1, except on pixels whose result the caller weighs by 0.
 *
 * The gradient, softmax(s) − q, is written out: differentiating op by op would take several times
 * as many passes over the full-size maps.
 */
export function softmaxCrossEntropy(logits: tf.Tensor4D, targets: tf.Tensor): tf.Tensor4D {
  return tf.customGrad((...args) => {
    const [scores, save] = args as [tf.Tensor4D, tf.GradSaveFunc];
    const shifted = tf.sub(scores, tf.max(scores, 1, true));
    const exponentials = tf.exp(shifted);
    const total = sumOverClasses(exponentials);
    save([exponentials, total, targets]);
    return {
      value: tf.sub<tf.Tensor4D>(tf.log(total), sumOverClasses(tf.mul(targets, shifted))),
      gradFunc: softmaxMinusTargets,
    };
  })(logits);
}

function softmaxMinusTargets(
  upstream: tf.Tensor,
  [exponentials, total, targets]: tf.Tensor[],
): tf.Tensor {
  return tf.mul(tf.sub(tf.div(exponentials, total), targets), upstream);
}
