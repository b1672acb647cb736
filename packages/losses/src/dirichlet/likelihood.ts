import * as tf from '@tensorflow/tfjs-core';
import { lookUp } from '@oodseg/core';
import { digammaRemainder, lgammaRemainder } from '@oodseg/ops';
import { weightedMean } from '../means.js';
import { sumOverClasses } from '../planes.js';
import { softmaxCrossEntropy } from '../softmax-cross-entropy.js';
import { correctMask, either, logBeta, pixelsOf, sumOver, TARGET_EVIDENCE } from './pixels.js';
import type { DirichletOptions, Pixels } from './pixels.js';

/** The loss as the paper has it, or one that has a minimum and always pulls towards the label. */
export type DirichletMode = 'bounded' | 'literal';

/** Options of {@link dirichletLoss}. */
export interface DirichletLossOptions extends DirichletOptions {
  /** Default: `bounded`. */
  readonly mode?: DirichletMode;
}

/** The share of a `literal` one-hot target that is spread over all classes. */
const SMOOTHING = 0.01;

/** t = ln θ: for the label of a correct pixel, for its other classes, and for all of a wrong pixel. */
type LogTargets = Readonly<Record<'label' | 'other' | 'wrong', number>>;

/**
 * NLL(α; t) = Σ lnΓ(α_c) − lnΓ(α0) − Σ (α_c − 1)·t_c, as one plane. With Stirling's formula and
 * p = α/α0 it is Σ (α_c − ½)·(ln p_c − t_c) + ½ Σ t_c − ½(C − 1)·ln(α0/2π) and small remainders, in
 * which nothing large cancels. The gradient, ψ(α_c) − ψ(α0) − t_c, shares that one logarithm.
 */
function likelihood({ alpha, oneHot }: Pixels, correct: tf.Tensor4D, t: LogTargets): tf.Tensor4D {
  const classCount = alpha.shape[1];
  return tf.customGrad((...args) => {
    const total = sumOverClasses(alpha);
    const expected = tf.mul(total, either(correct, Math.exp(t.other), Math.exp(t.wrong)));
    const lead = tf.mul(oneHot, tf.mul(correct, t.label - t.other));
    const gaps = tf.sub(tf.log(tf.div(alpha, expected)), lead);
    (args[1] as tf.GradSaveFunc)([alpha, total, gaps]);
    const ofClasses = tf.add(tf.mul(tf.sub(alpha, 0.5), gaps), lgammaRemainder(alpha));
    const spread = tf.mul(tf.log(tf.div(total, 2 * Math.PI)), (classCount - 1) / 2);
    const sumOfT = either(correct, t.label + (classCount - 1) * t.other, classCount * t.wrong);
    const ofTotal = tf.sub(tf.mul(sumOfT, 0.5), tf.add(spread, lgammaRemainder(total)));
    return {
      value: tf.add<tf.Tensor4D>(sumOverClasses(ofClasses), ofTotal),
      gradFunc: likelihoodGradient,
    };
  })(alpha);
}

function likelihoodGradient(upstream: tf.Tensor, [alpha, total, gaps]: tf.Tensor[]): tf.Tensor {
  return tf.mul(tf.add(tf.sub(gaps, digammaRemainder(alpha)), digammaRemainder(total)), upstream);
}

type ModeLoss = (pixels: Pixels, correct: tf.Tensor4D, ramp: number | tf.Scalar) => tf.Scalar;

const bounded: ModeLoss = (pixels, correct, ramp) => {
  const classCount = pixels.alpha.shape[1];
  // The expected ln θ under Dir(β) is ψ(β_c) − ψ(β0): for whole numbers, a sum of reciprocals.
  const digammaGap = (low: number, high: number): number => -sumOver(low, high, (k) => 1 / k);
  const t = {
    label: digammaGap(1 + TARGET_EVIDENCE, classCount + TARGET_EVIDENCE),
    other: digammaGap(1, classCount + TARGET_EVIDENCE),
    wrong: digammaGap(1, classCount),
  };
  const least = either(
    correct,
    logBeta(classCount, TARGET_EVIDENCE) - TARGET_EVIDENCE * t.label,
    logBeta(classCount, 0),
  );
  const divergence = tf.sub(likelihood(pixels, correct, t), least);
  const crossEntropy = softmaxCrossEntropy(pixels.logits, pixels.oneHot);
  const sum = tf.add(crossEntropy, tf.mul(divergence, tf.div(ramp, classCount)));
  return weightedMean(sum, pixels.weights);
};

const literal: ModeLoss = (pixels, correct, ramp) => {
  const { logits, alpha, oneHot, weights } = pixels;
  const classCount = alpha.shape[1];
  const nll = likelihood(pixels, correct, {
    label: Math.log(1 - SMOOTHING + SMOOTHING / classCount),
    other: Math.log(SMOOTHING / classCount),
    wrong: -Math.log(classCount),
  });
  const ofCorrect = tf.mul(weights, correct);
  const split = tf.add(weightedMean(nll, ofCorrect), weightedMean(nll, tf.sub(weights, ofCorrect)));
  const crossEntropy = weightedMean(softmaxCrossEntropy(logits, oneHot), weights);
  return tf.add(tf.mul(split, ramp), tf.mul(crossEntropy, tf.sub(1, ramp)));
};

/**
 * The semantic loss of Hammam et al. 2023, with α = 1 + A·σ(s − ln A) and A = 1000. Pixels that are
 * predicted correctly get a sharp target and the others a flat one. It is 0 if no pixel is labelled
 * 0..C−1. Means are weighted by class and divided by Σw.
 *
 * - `bounded`: the mean of cross-entropy + ramp·KL(Dir β ‖ Dir α)/C, where β is 1 + 100·onehot on
 *   correct pixels and 1 on wrong ones.
 * - `literal`: ramp·(mean NLL of correct pixels + mean NLL of wrong ones) + (1 − ramp)·cross-entropy,
 *   where θ is 0.99·onehot + 0.01/C on correct pixels and 1/C on wrong ones. It can be negative.
 *
 * @param logits N×h×w×C, resized bilinearly to the labels' size.
 * @param labels int32 N×H×W. Outliers and ignored pixels are not seen.
 */
export function dirichletLoss(
  logits: tf.Tensor4D,
  labels: tf.Tensor3D,
  options: DirichletLossOptions = {},
): tf.Scalar {
  const { mode = 'bounded', ramp = 1 } = options;
  const loss = lookUp('Dirichlet mode', { bounded, literal }, mode);
  return tf.tidy(() => {
    const pixels = pixelsOf(logits, labels, 'bounded', options);
    return loss(pixels, correctMask(pixels.logits, labels), ramp);
  });
}
