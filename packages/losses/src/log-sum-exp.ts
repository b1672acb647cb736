import * as tf from '@tensorflow/tfjs-core';
import { sumOverClasses } from './planes.js';

/** ln Σ_c exp(s_c) from planes of logits, as one plane. Its gradient, softmax(s), is written out. */
export function logSumExp(logits: tf.Tensor4D): tf.Tensor4D {
  return tf.customGrad((...args) => {
    const [scores, save] = args as [tf.Tensor4D, tf.GradSaveFunc];
    const largest = tf.max(scores, 1, true);
    const exponentials = tf.exp(tf.sub(scores, largest));
    const total = sumOverClasses(exponentials);
    save([exponentials, total]);
    return { value: tf.add<tf.Tensor4D>(tf.log(total), largest), gradFunc: scaledSoftmax };
  })(logits);
}

function scaledSoftmax(upstream: tf.Tensor, [exponentials, total]: tf.Tensor[]): tf.Tensor {
  return tf.mul(exponentials, tf.div(upstream, total));
}
