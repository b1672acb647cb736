import * as tf from '@tensorflow/tfjs-core';
import { digammaRemainder, lgammaRemainder, trigammaRemainder } from '@oodseg/ops';
import { sumOverClasses } from '../planes.js';

/** −lnΓ(α) + (α − β)·ψ(α) − α + ½·ln 2π, with its terms in α·ln α cancelled. */
function part(alpha: tf.Tensor, beta: tf.Tensor): tf.Tensor {
  const remainders = tf.add(
    lgammaRemainder(alpha),
    tf.mul(tf.sub(alpha, beta), digammaRemainder(alpha)),
  );
  return tf.sub(tf.mul(tf.sub(0.5, beta), tf.log(alpha)), remainders);
}

/** The derivative of {@link part}, (α − β)·ψ′(α) − 1, with the ones cancelled. */
function slope(alpha: tf.Tensor, beta: tf.Tensor): tf.Tensor {
  const offset = tf.sub(0.5, trigammaRemainder(alpha));
  return tf.div(tf.sub(offset, beta), tf.sub(alpha, offset));
}

/** A target Dir(β) of C classes. It gets no gradient. */
export interface Target {
  /** Broadcasts to the planes of α. */
  readonly beta: tf.Tensor;
  /** β0, which broadcasts to one plane. */
  readonly total: tf.Tensor;
  /** ln B(β), likewise. */
  readonly logBeta: tf.Tensor;
}

/** KL(Dir α ‖ Dir β) from planes of α ≥ 1, as one plane. */
export function reverseKl(alpha: tf.Tensor4D, target: Target): tf.Tensor4D {
  const constant = ((alpha.shape[1] - 1) / 2) * Math.log(2 * Math.PI);
  return tf.customGrad((...args) => {
    const total = sumOverClasses(alpha);
    (args[1] as tf.GradSaveFunc)([alpha, total, target.beta, target.total]);
    const parts = tf.sub(sumOverClasses(part(alpha, target.beta)), part(total, target.total));
    return {
      value: tf.add<tf.Tensor4D>(parts, tf.sub(target.logBeta, constant)),
      gradFunc: reverseKlGradient,
    };
  })(alpha);
}

function reverseKlGradient(
  upstream: tf.Tensor,
  [alpha, total, beta, betaTotal]: tf.Tensor[],
): tf.Tensor {
  return tf.mul(tf.sub(slope(alpha, beta), slope(total, betaTotal)), upstream);
}
