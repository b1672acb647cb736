import * as tf from '@tensorflow/tfjs-core';

/**
 * −Σ_c q_c·ln softmax(s)_c for each pixel, as N×H×W×1. `targets` (q) broadcasts to the logits and
 * gets no gradient. Its rows sum to 1, except on pixels whose result the caller weighs by 0.
 *
 * The gradient, softmax(s) − q, is written out: differentiating op by op would take several times
 * as many passes over the full-size maps.
 */
export function softmaxCrossEntropy(logits: tf.Tensor4D, targets: tf.Tensor): tf.Tensor4D {
  return tf.customGrad((...args) => {
    const [scores, save] = args as [tf.Tensor4D, tf.GradSaveFunc];
    const shifted = tf.sub(scores, tf.max(scores, 3, true));
    const exponentials = tf.exp(shifted);
    const total = tf.sum(exponentials, 3, true);
    save([exponentials, total, targets]);
    return {
      value: tf.sub<tf.Tensor4D>(tf.log(total), tf.sum(tf.mul(targets, shifted), 3, true)),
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
