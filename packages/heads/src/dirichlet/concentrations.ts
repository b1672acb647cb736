import * as tf from '@tensorflow/tfjs-core';
import { evidence, type EvidenceActivation } from '@oodseg/ops';

/**
 * A Dirichlet's concentrations α ≥ 1, from N×H×W×C class logits s: 1 + A·σ(s − ln A) with A = 1000
 * if `bounded`, else 1 + softplus(s). Resize the logits first.
 */
export function concentrations(
  logits: tf.Tensor4D,
  activation: EvidenceActivation = 'bounded',
): tf.Tensor4D {
  return tf.tidy(() => tf.add(evidence(logits, activation), 1));
}

/** The expected class probabilities, p = α/α0 with α0 = Σα: N×H×W×C to the same. */
export function dirichletProbabilities(alpha: tf.Tensor4D): tf.Tensor4D {
  return tf.tidy(() => tf.div(alpha, tf.sum(alpha, 3, true)));
}

/** The outlier score C/α0, which is 1 without any evidence and falls towards 0: N×H×W×C to N×H×W. */
export function dirichletStrengthScore(alpha: tf.Tensor4D): tf.Tensor3D {
  return tf.tidy(() => tf.div(alpha.shape[3], tf.sum(alpha, 3)));
}

/** The strength of Hammam et al. 2023, as 1 − C/α0, from 0 to below 1: N×H×W×C to N×H×W. */
export function dirichletStrength(alpha: tf.Tensor4D): tf.Tensor3D {
  return tf.tidy(() => tf.sub(1, dirichletStrengthScore(alpha)));
}

/** The entropy of α/α0 over its greatest value, H(p)/ln C: N×H×W×C to N×H×W. */
export function dirichletEntropyScore(alpha: tf.Tensor4D): tf.Tensor3D {
  return tf.tidy(() => {
    const p = dirichletProbabilities(alpha);
    // One class has no entropy, and ln 1 is no divisor.
    return tf.div(tf.sum(tf.mul(p, tf.log(p)), 3), -Math.log(Math.max(alpha.shape[3], 2)));
  });
}
