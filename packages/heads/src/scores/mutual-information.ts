import * as tf from '@tensorflow/tfjs-core';
import { belowMaximum } from './arithmetic.js';
import { entropyScore } from './entropy.js';

/** Sums over stochastic passes of a model. Their size does not grow with the number of passes. */
export type PassSums = {
  /** Σ p: N×H×W×C. Its argmax is the class. */
  readonly probabilities: tf.Tensor4D;
  /** Σ H(p)/ln C: N×H×W. */
  readonly entropies: tf.Tensor3D;
};

/** `sums`, if any, with one more pass's N×H×W×C class logits. */
export function addPass(logits: tf.Tensor4D, sums?: PassSums): PassSums {
  return tf.tidy(() => {
    const exponentials = tf.exp(belowMaximum(logits));
    const probabilities = tf.div<tf.Tensor4D>(exponentials, tf.sum(exponentials, 3, true));
    const entropies = entropyScore(logits);
    if (!sums) return { probabilities, entropies };
    return {
      probabilities: tf.add<tf.Tensor4D>(sums.probabilities, probabilities),
      entropies: tf.add<tf.Tensor3D>(sums.entropies, entropies),
    };
  });
}

/**
 * The mutual information of MC dropout (Gal and Ghahramani 2016) over its greatest value, (H(mean
 * p) − mean H(p))/ln C: the sums of `passes` calls of {@link addPass} to N×H×W.
 */
export function mutualInformationScore(sums: PassSums, passes: number): tf.Tensor3D {
  return tf.tidy(() => {
    const ofMean = entropyScore(tf.log(sums.probabilities));
    // Where the passes agree, rounding can leave the difference below 0.
    return tf.relu(tf.sub<tf.Tensor3D>(ofMean, tf.div(sums.entropies, passes)));
  });
}
