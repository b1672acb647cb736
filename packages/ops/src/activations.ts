import * as tf from '@tensorflow/tfjs-core';

const LEAKY_SLOPE = 0.01;

/** Pointwise functions, as PyTorch defines them. */
export const ACTIVATIONS = {
  /** max(x, 0) */
  relu: tf.relu,
  /** max(x, 0.01·x) */
  'leaky-relu': (x) => tf.leakyRelu(x, LEAKY_SLOPE),
  /** clip(x / 6 + 1/2, 0, 1) */
  'hard-sigmoid': hardSigmoid,
  /** x·hardSigmoid(x) */
  'hard-swish': (x) => tf.mul(x, hardSigmoid(x)),
  /** 1 / (1 + e⁻ˣ) */
  sigmoid: tf.sigmoid,
  /** x·sigmoid(x) */
  silu: (x) => tf.mul(x, tf.sigmoid(x)),
} satisfies Record<string, (x: tf.Tensor) => tf.Tensor>;

/** The name of one of `ACTIVATIONS`. */
export type ActivationName = keyof typeof ACTIVATIONS;

/** Applies the function called `name` to each value of `x`. */
export function activate<T extends tf.Tensor>(x: T, name: ActivationName): T {
  return tf.tidy(() => ACTIVATIONS[name](x) as T);
}

function hardSigmoid(x: tf.Tensor): tf.Tensor {
  return tf.mul(tf.relu6(tf.add(x, 3)), 1 / 6);
}
