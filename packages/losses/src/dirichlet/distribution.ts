// The Dirichlet distribution on any positive concentrations, for losses of one's own.
import * as tf from '@tensorflow/tfjs-core';
import { InputError } from '@oodseg/core';
import { digamma, digammaRemainder, lgamma, lgammaRemainder, untaped } from '@oodseg/ops';

const LOG_TWO_PI = Math.log(2 * Math.PI);

/** `large(x)` from 4 up, and `small(x)`, whose terms would cancel there, below. */
function bySize(
  x: tf.Tensor,
  small: (x: tf.Tensor) => tf.Tensor,
  large: (x: tf.Tensor) => tf.Tensor,
): tf.Tensor {
  const isSmall = untaped(() => tf.less(x, 4));
  return tf.where(isSmall, small(tf.minimum(x, 4)), large(tf.maximum(x, 4)));
}

/** `lgammaRemainder` for any x > 0. */
function stirlingError(positive: tf.Tensor): tf.Tensor {
  const leading = (x: tf.Tensor): tf.Tensor =>
    tf.add(tf.sub(tf.mul(tf.sub(x, 0.5), tf.log(x)), x), LOG_TWO_PI / 2);
  return bySize(positive, (x) => tf.sub(lgamma(x), leading(x)), lgammaRemainder);
}

/** `digammaRemainder` for any x > 0. */
function logMinusDigamma(positive: tf.Tensor): tf.Tensor {
  return bySize(positive, (x) => tf.sub(tf.log(x), digamma(x)), digammaRemainder);
}

const totalOf = (alpha: tf.Tensor): tf.Tensor => tf.sum(alpha, -1, true);
const meanOf = (alpha: tf.Tensor): tf.Tensor => tf.div(alpha, totalOf(alpha));

/** ln B(α) − Σ (α_c − ½)·ln(α_c/α0): the small part of the normaliser. */
function logBetaRemainder(alpha: tf.Tensor): tf.Tensor {
  const total = tf.sum(alpha, -1);
  const spread = tf.mul(tf.sub(tf.log(total), LOG_TWO_PI), (alpha.shape[alpha.rank - 1] - 1) / 2);
  return tf.sub(tf.sum(stirlingError(alpha), -1), tf.add(spread, stirlingError(total)));
}

function checkClasses(first: tf.Tensor, second: tf.Tensor): void {
  if (first.rank > 0 && first.shape.at(-1) === second.shape.at(-1)) return;
  throw new InputError(
    `The tensors are [${first.shape.join(', ')}] and [${second.shape.join(', ')}]: pass the same classes as the last axis of both.`,
  );
}

/**
 * −ln Dir(θ; α) = Σ lnΓ(α_c) − lnΓ(α0) − Σ (α_c − 1)·ln θ_c, over the last axis; the others broadcast.
 * Both α and the probabilities θ must be positive, and both get gradients.
 */
export function dirichletNll(alpha: tf.Tensor, theta: tf.Tensor): tf.Tensor {
  checkClasses(alpha, theta);
  return tf.tidy(() => {
    const gaps = tf.mul(tf.sub(alpha, 0.5), tf.log(tf.div(meanOf(alpha), theta)));
    return tf.add(tf.sum(tf.add(gaps, tf.mul(tf.log(theta), 0.5)), -1), logBetaRemainder(alpha));
  });
}

/**
 * KL(Dir a ‖ Dir b) = lnΓ(a0) − lnΓ(b0) + Σ (lnΓ(b_c) − lnΓ(a_c)) + Σ (a_c − b_c)·(ψ(a_c) − ψ(a0)),
 * with a0 = Σa and b0 = Σb, over the last axis; the others broadcast. Both get gradients. The large
 * terms are cancelled on paper, so the error in float32 is about 1e-7·Σb, not 1e-7·lnΓ(Σa).
 */
export function dirichletKl(a: tf.Tensor, b: tf.Tensor): tf.Tensor {
  checkClasses(a, b);
  return tf.tidy(() => {
    const gaps = tf.mul(tf.sub(b, 0.5), tf.log(tf.div(meanOf(b), meanOf(a))));
    const bias = tf.mul(tf.sub(a, b), tf.sub(logMinusDigamma(a), logMinusDigamma(totalOf(a))));
    return tf.add(tf.sum(tf.sub(gaps, bias), -1), tf.sub(logBetaRemainder(b), logBetaRemainder(a)));
  });
}
