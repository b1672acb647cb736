import * as tf from '@tensorflow/tfjs-core';
import { winnerMask } from './arithmetic.js';

/** (1 − max p) / max p: the sum of exp(s_c − max s) over all classes but the winner. */
function oddsAgainstWinner(logits: tf.Tensor4D): tf.Tensor3D {
  const exponentials = tf.exp(tf.sub(logits, tf.max(logits, 3, true)));
  return tf.sum(tf.mul(exponentials, tf.sub(1, winnerMask(logits))), 3);
}

/**
 * The max-softmax outlier score (Hendrycks and Gimpel 2017), 1 − max p: N×H×W×C class logits to
 * N×H×W. It is summed from the losing classes, so confident pixels keep their order (down to 1e-38)
 * where max p rounds to 1.
 */
export function maxSoftmaxScore(logits: tf.Tensor4D): tf.Tensor3D {
  return tf.tidy(() => {
    const odds = oddsAgainstWinner(logits);
    return tf.div(odds, tf.add(odds, 1));
  });
}

/** The confidence in the predicted class, max p: N×H×W×C class logits to N×H×W. */
export function maxProbability(logits: tf.Tensor4D): tf.Tensor3D {
  return tf.tidy(() => tf.div(1, tf.sum(tf.exp(tf.sub(logits, tf.max(logits, 3, true))), 3)));
}
