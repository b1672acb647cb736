import * as tf from '@tensorflow/tfjs-core';
// Registers the gradients of the standard ops.
import '@tensorflow/tfjs-layers';
import { belowMaximum, checkTemperature, winnerMask } from './arithmetic.js';
import { maxSoftmaxScore } from './max-softmax.js';

/** ODIN's step, in units of the normalised image. */
export const ODIN_EPSILON = 0.001;

/** Normalised N×H×W×3 images to N×H×W×C class logits. */
export type LogitsOf = (images: tf.Tensor4D) => tf.Tensor4D;

/** Options of {@link odinGradient}. */
export interface OdinGradientOptions {
  /** Of the softmax whose gradient is taken. Default: 10. */
  readonly temperature?: number;
  /** N×H×W: 1 on the pixels that count, 0 on padding. Default: all count. */
  readonly mask?: tf.Tensor3D;
}

/** Options of {@link odin}. */
export interface OdinOptions extends OdinGradientOptions {
  /** The step, in units of the normalised image. Default: 0.001. */
  readonly epsilon?: number;
  /** Of the softmax that gives the score. Default: 1. */
  readonly scoreTemperature?: number;
}

/** J. Its gradient is written out, which spares several passes over the full-size logits. */
function meanLogConfidence(
  logits: tf.Tensor4D,
  temperature: number,
  mask?: tf.Tensor3D,
): tf.Tensor {
  return tf.customGrad((_, save) => {
    const counted: tf.Tensor = mask ?? tf.ones<tf.Rank>(logits.shape.slice(0, 3));
    const weights = tf.expandDims(tf.div(counted, tf.maximum(tf.sum(counted), 1)), 3);
    const exponentials = tf.exp(belowMaximum(tf.div(logits, temperature)));
    const total = tf.sum(exponentials, 3, true);
    const slopes = tf.sub(winnerMask(logits), tf.div(exponentials, total));
    (save as tf.GradSaveFunc)([slopes, weights]);
    return {
      value: tf.neg(tf.sum(tf.mul(tf.log(total), weights))),
      gradFunc: (dy: tf.Tensor, saved: tf.Tensor[]) =>
        tf.mul(saved[0], tf.mul(saved[1], tf.div(dy, temperature))),
    };
  })(logits);
}

/** ∂J/∂x at the normalised images x, where J is the pixel mean of ln max softmax(s/T). */
export function odinGradient(
  logitsOf: LogitsOf,
  images: tf.Tensor4D,
  { temperature = 10, mask }: OdinGradientOptions = {},
): tf.Tensor4D {
  checkTemperature(temperature);
  return tf.tidy(() => {
    const objective = (x: tf.Tensor): tf.Tensor =>
      meanLogConfidence(logitsOf(x as tf.Tensor4D), temperature, mask);
    return tf.grad(objective)(images) as tf.Tensor4D;
  });
}

/**
 * ODIN (Liang et al. 2018): the class logits of x + ε·sign(∂J/∂x), a step towards more confidence,
 * and their max-softmax score, N×H×W. See {@link odinGradient} for J.
 */
export function odin(
  logitsOf: LogitsOf,
  images: tf.Tensor4D,
  options: OdinOptions = {},
): { classLogits: tf.Tensor4D; score: tf.Tensor3D } {
  const { epsilon = ODIN_EPSILON, scoreTemperature = 1 } = options;
  checkTemperature(scoreTemperature);
  return tf.tidy(() => {
    const direction = tf.sign(odinGradient(logitsOf, images, options));
    const classLogits = logitsOf(tf.add(images, tf.mul(direction, epsilon)));
    return { classLogits, score: maxSoftmaxScore(tf.div(classLogits, scoreTemperature)) };
  });
}
