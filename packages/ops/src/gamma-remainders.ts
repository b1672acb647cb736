// What is left of lnΓ, ψ and ψ′ after their leading terms. With these, a formula can cancel its
// large terms on paper instead of in float32. Each is a short continued fraction, fitted by
// `reference/golden/gamma_fits.py`, whose absolute error from x = 1 up is at most 2e-7.
import * as tf from '@tensorflow/tfjs-core';

/** b₁/(x + a₁ + b₂/(x + a₂ + …)), from the pairs [b, a]. */
function continuedFraction<T extends tf.Tensor>(x: T, levels: readonly (readonly number[])[]): T {
  return tf.tidy(() => {
    let tail: T | undefined;
    for (const [numerator, shift] of [...levels].reverse()) {
      const shifted = shift === 0 ? x : tf.add(x, shift);
      tail = tf.div<T>(numerator, tail ? tf.add(shifted, tail) : shifted);
    }
    return tail as T;
  });
}

/** lnΓ(x) − ((x − ½)·ln x − x + ½·ln 2π), which is about 1/(12x), for x ≥ 1. */
export function lgammaRemainder<T extends tf.Tensor>(x: T): T {
  return continuedFraction(x, [
    [0.08333366, 0],
    [0.0334608111, 0],
    [0.320159241, 0.652506147],
  ]);
}

/** ln x − ψ(x), which is about 1/(2x), for x ≥ 1. */
export function digammaRemainder<T extends tf.Tensor>(x: T): T {
  return continuedFraction(x, [
    [0.5, -0.166604375],
    [0.0269816375, -0.588867867],
    [0.86281512, 1.10091092],
  ]);
}

/** 1/ψ′(x) − (x − ½), which is about 1/(12x), for x ≥ 1. */
export function trigammaRemainder<T extends tf.Tensor>(x: T): T {
  return continuedFraction(x, [
    [0.0833467434, -0.495840017],
    [0.227864627, -1.341451],
    [3.95176484, 2.3168829],
  ]);
}
