import { lgamma } from '@oodseg/ops';
import * as tf from '@tensorflow/tfjs-core';
// Written by `python -m reference.golden.dirichlet`.
import golden from '../packages/ops/test/fixtures/gamma.json' with { type: 'json' };

export const GAMMA_TOLERANCE = 1e-6;

type Derivatives = (x: tf.Tensor) => tf.Tensor[];

/** lnΓ, then ψ and ψ′ by differentiating it. */
export const lgammaDerivatives: Derivatives = (x) => [
  lgamma(x),
  tf.grad(lgamma)(x),
  tf.grad(tf.grad(lgamma))(x),
];

/** The greatest relative error of each of `lgammaDerivatives` on the active backend. */
export async function gammaErrors(run: Derivatives = lgammaDerivatives): Promise<number[]> {
  const results = tf.tidy(() => run(tf.tensor1d(golden.x)));
  const values = await Promise.all(results.map((result) => result.data()));
  tf.dispose(results);
  return [golden.lgamma, golden.digamma, golden.trigamma].map((expected, order) =>
    Math.max(...expected.map((y, at) => Math.abs(values[order][at] - y) / (Math.abs(y) || 1e-30))),
  );
}
