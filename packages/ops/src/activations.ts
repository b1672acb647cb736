import * as tf from '@tensorflow/tfjs-core';

type Pointwise = (x: tf.Tensor) => tf.Tensor;

const LEAKY_SLOPE = 0.01;
/** Takes the gap between 3 and the float32 below it to 1, so a ramp with this slope is a step. */
const STEEP = 2 ** 22;

/** x·slope + offset, clipped to 0…1. Backends that compile run it as one pass. */
function ramp(x: tf.Tensor, slope: number, offset: number): tf.Tensor {
  return tf.clipByValue(tf.add(tf.mul(x, slope), offset), 0, 1);
}

const hardSigmoid: Pointwise = (x) => ramp(x, 1 / 6, 0.5);
const hardSigmoidSlope: Pointwise = (x) => tf.mul(ramp(tf.abs(x), -STEEP, 3 * STEEP), 1 / 6);

/** `value` with the derivative `slope`: the tape keeps `x` alone, and nothing compares or selects. */
function withSlope(value: Pointwise, slope: Pointwise): Pointwise {
  return tf.customGrad((x, save) => {
    (save as tf.GradSaveFunc)([x as tf.Tensor]);
    return {
      value: value(x as tf.Tensor),
      gradFunc: (dy, [saved]) => tf.mul(dy, slope(saved)),
    };
  });
}

/** Pointwise functions, as PyTorch defines them. */
export const ACTIVATIONS = {
  /** max(x, 0) */
  relu: tf.relu,
  /** max(x, 0.01·x) */
  'leaky-relu': withSlope(
    (x) => tf.leakyRelu(x, LEAKY_SLOPE),
    (x) => tf.maximum(tf.step(x), LEAKY_SLOPE),
  ),
  /** clip(x / 6 + 1/2, 0, 1) */
  'hard-sigmoid': withSlope(hardSigmoid, hardSigmoidSlope),
  /** x·hardSigmoid(x) */
  'hard-swish': withSlope(
    (x) => tf.mul(x, hardSigmoid(x)),
    (x) => tf.add(hardSigmoid(x), tf.mul(x, hardSigmoidSlope(x))),
  ),
  /** 1 / (1 + e⁻ˣ) */
  sigmoid: tf.sigmoid,
  /** x·sigmoid(x) */
  silu: withSlope(
    (x) => tf.mul(x, tf.sigmoid(x)),
    (x) => {
      const gate = tf.sigmoid(x);
      return tf.add(gate, tf.mul(tf.mul(x, gate), tf.sub(1, gate)));
    },
  ),
} satisfies Record<string, Pointwise>;

/** The name of a function of {@link activate}. */
export type ActivationName = keyof typeof ACTIVATIONS;

/**
 * Applies a pointwise function to `x` of any shape, as PyTorch defines it: `relu` is max(x, 0),
 * `leaky-relu` max(x, 0.01·x), `sigmoid` 1/(1 + e⁻ˣ), `silu` x·sigmoid(x), `hard-sigmoid` clip(x/6
 * + ½, 0, 1), and `hard-swish` x times that (Howard et al. 2019).
 */
export function activate<T extends tf.Tensor>(x: T, name: ActivationName): T {
  return tf.tidy(() => ACTIVATIONS[name](x) as T);
}
