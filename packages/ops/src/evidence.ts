import * as tf from '@tensorflow/tfjs-core';

/** A: the most evidence that the `bounded` activation gives a class. */
export const MAX_EVIDENCE = 1000;

/** exp(80) is still a float32. */
const MAX_EXPONENT = 80;

/** How a logit s becomes evidence: `bounded` is A·σ(s − ln A), which is near exp(s) until it nears A. */
export type EvidenceActivation = 'bounded' | 'softplus';

/** The evidence, and its derivative from what was saved. */
interface Activation {
  forward(logits: tf.Tensor, save: tf.GradSaveFunc): tf.Tensor;
  slope(saved: tf.Tensor[]): tf.Tensor;
}

const ACTIVATIONS: Readonly<Record<EvidenceActivation, Activation>> = {
  // Not `tf.sigmoid`, whose absolute error on some runtimes would be multiplied by A.
  bounded: {
    forward(logits, save) {
      const falling = tf.exp(tf.minimum(tf.neg(logits), MAX_EXPONENT));
      const value = tf.div(1, tf.add(falling, 1 / MAX_EVIDENCE));
      save([value, falling]);
      return value;
    },
    slope: ([value, falling]) => tf.mul(tf.mul(value, falling), value),
  },
  // Ending in a subtraction keeps the result in float32 under mixed precision.
  softplus: {
    forward(logits, save) {
      save([logits]);
      const below = tf.log(tf.add(tf.exp(tf.neg(tf.abs(logits))), 1));
      return tf.sub(below, tf.minimum(tf.neg(logits), 0));
    },
    slope: ([logits]) => tf.sigmoid(logits),
  },
};

/**
 * The evidence for each class, from logits s of any shape: A·σ(s − ln A) with A = 1000 if
 * `bounded`, else ln(1 + exp s). A Dirichlet's concentrations are 1 + this.
 */
export function evidence<T extends tf.Tensor>(logits: T, activation: EvidenceActivation): T {
  tf.util.assert(
    Object.hasOwn(ACTIVATIONS, activation),
    () => `An evidence activation must be bounded or softplus, not ${activation}.`,
  );
  const { forward, slope } = ACTIVATIONS[activation];
  return tf.customGrad((...args) => ({
    value: forward(logits, args[1] as tf.GradSaveFunc) as T,
    gradFunc: (dy: T, saved) => tf.mul(dy, slope(saved)),
  }))(logits);
}
