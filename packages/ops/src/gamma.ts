import * as tf from '@tensorflow/tfjs-core';
import { digammaRemainder, lgammaRemainder, trigammaRemainder } from './gamma-remainders.js';

// From 0.5 to 4 each function is its zeros times a polynomial in ln x, so that it keeps its relative
// accuracy beside them. `reference/golden/gamma_fits.py` prints the coefficients, lowest first.
const [SMALL, LARGE] = [0.5, 4];
const LGAMMA_OVER_ZEROS = [
  0.577215665, -0.24525139, 0.032808588, -0.00058721203, -2.97588061e-5, 4.04200719e-5,
  -2.76647481e-5, -8.07391794e-7, 1.56196499e-6,
];
const DIGAMMA_OVER_ZERO = [
  1.25038014, -0.854693609, 0.325121793, -0.104517947, 0.0298767242, -0.00644747062, 0.000873061027,
  -6.27940535e-5, 3.64745116e-6,
];
const DIGAMMA_ZERO = 1.4616321449683622;

function polynomialInLog(x: tf.Tensor, coefficients: readonly number[]): tf.Tensor {
  const log = tf.log(x);
  const [highest, ...others] = [...coefficients].reverse();
  return others.reduce<tf.Tensor>(
    (sum, next) => tf.add(tf.mul(sum, log), next),
    tf.scalar(highest),
  );
}

/**
 * `below` where x < 4, else `above`. Each sees only its own range, so neither overflows. `below` also
 * gets a shift that is 1 where x < 0.5, else 0.
 */
function piecewise(
  x: tf.Tensor,
  below: (x: tf.Tensor, shift: tf.Tensor) => tf.Tensor,
  above: (x: tf.Tensor) => tf.Tensor,
): tf.Tensor {
  const shift = tf.cast(tf.less(x, SMALL), 'float32');
  return tf.where(
    tf.less(x, LARGE),
    below(tf.minimum(x, LARGE), shift),
    above(tf.maximum(x, LARGE)),
  );
}

function lgammaValue(positive: tf.Tensor): tf.Tensor {
  return piecewise(
    positive,
    (x, shift) => {
      // lnΓ(x) = lnΓ(x + 1) − ln x.
      const zeros = tf.mul(tf.sub(x, tf.sub(1, shift)), tf.sub(x, tf.sub(2, shift)));
      const shifted = tf.mul(zeros, polynomialInLog(tf.add(x, shift), LGAMMA_OVER_ZEROS));
      return tf.sub(shifted, tf.mul(shift, tf.log(x)));
    },
    (x) => {
      const leading = tf.mul(tf.sub(x, 0.5), tf.sub(tf.log(x), 1));
      return tf.add(leading, tf.add(lgammaRemainder(x), (Math.log(2 * Math.PI) - 1) / 2));
    },
  );
}

function digammaValue(positive: tf.Tensor): tf.Tensor {
  return piecewise(
    positive,
    (x, shift) => {
      // ψ(x) = ψ(x + 1) − 1/x. The zero is no float32, so it is subtracted in two parts.
      const shifted = tf.add(x, shift);
      const slope = polynomialInLog(shifted, DIGAMMA_OVER_ZERO);
      const rounded = Math.fround(DIGAMMA_ZERO);
      const rest = tf.add(tf.mul(slope, DIGAMMA_ZERO - rounded), tf.div(shift, x));
      return tf.sub(tf.mul(slope, tf.sub(shifted, rounded)), rest);
    },
    (x) => tf.sub(tf.log(x), digammaRemainder(x)),
  );
}

/** ψ′(x) = 1/x² + ψ′(x + 1). */
function trigammaValue(x: tf.Tensor): tf.Tensor {
  const ofNext = tf.div(1, tf.add(tf.add(x, 0.5), trigammaRemainder(tf.add(x, 1))));
  return tf.add(tf.square(tf.div(1, x)), ofNext);
}

/** `compute(x)` where x > 0, else NaN. */
function onPositives<T extends tf.Tensor>(x: T, compute: (x: tf.Tensor) => tf.Tensor): T {
  // Mixed precision takes no value behind an `abs` for an activation, so these stay in float32.
  const magnitude = tf.abs(tf.cast(x, 'float32'));
  return tf.where(tf.greater(x, 0), compute(magnitude), tf.fill(x.shape, NaN)) as T;
}

function withDerivative<T extends tf.Tensor>(
  x: T,
  compute: (x: tf.Tensor) => tf.Tensor,
  derivative: (x: tf.Tensor) => tf.Tensor,
): T {
  return tf.customGrad((...args) => {
    (args[1] as tf.GradSaveFunc)([x]);
    return {
      value: onPositives(x, compute),
      gradFunc: (dy: T, [saved]) => tf.mul(dy, derivative(saved)),
    };
  })(x);
}

/**
 * ψ(x), the derivative of lnΓ, for x > 0; NaN elsewhere. Its relative error from 1e-3 to 1e6 is below
 * 1e-6, also beside its zero. It has a gradient, ψ′, but no second one.
 */
export function digamma<T extends tf.Tensor>(x: T): T {
  return withDerivative(x, digammaValue, (saved) => onPositives(saved, trigammaValue));
}

/**
 * lnΓ(x) for x > 0; NaN elsewhere. Its relative error from 1e-3 to 1e6 is below 1e-6, also beside its
 * zeros at 1 and 2. It can be differentiated twice.
 */
export function lgamma<T extends tf.Tensor>(x: T): T {
  return withDerivative(x, lgammaValue, digamma);
}
