// What the Dirichlet losses share. These make intermediate tensors: call them inside a tidy.
import * as tf from '@tensorflow/tfjs-core';
import { InputError } from '@oodseg/core';
import { evidence, untaped, type EvidenceActivation } from '@oodseg/ops';
import { checkLabels, checkLogits } from '../checks.js';
import type { CrossEntropyOptions } from '../cross-entropy.js';
import { labelMask, oneHot, pixelWeights, resizedPlanes } from '../planes.js';

/** Options of every Dirichlet loss. */
export interface DirichletOptions extends Pick<CrossEntropyOptions, 'classWeights'> {
  /**
   * How far the loss's Dirichlet part is switched on, from 0 to 1. As a tensor, it can change in a
   * compiled program or during `model.fit`. Default: 1.
   */
  readonly ramp?: number | tf.Scalar;
}

/** What a correct pixel's target adds to its class: β = 1 + 100·onehot. */
export const TARGET_EVIDENCE = 100;

/** A batch as planes of the labels' size. */
export interface Pixels {
  readonly logits: tf.Tensor4D;
  readonly alpha: tf.Tensor4D;
  readonly oneHot: tf.Tensor4D;
  /** One plane: the weight of the true class, and 0 on pixels that have none. */
  readonly weights: tf.Tensor4D;
}

/** Checks a loss's arguments, and brings them to the labels' size. */
export function pixelsOf(
  logits: tf.Tensor4D,
  labels: tf.Tensor3D,
  activation: EvidenceActivation,
  { classWeights, ramp }: DirichletOptions,
): Pixels {
  checkLabels(labels);
  checkLogits(logits, labels);
  if (typeof ramp === 'number' && !(ramp >= 0 && ramp <= 1)) {
    throw new InputError(`ramp is ${ramp}: give a number from 0 to 1.`);
  }
  const classCount = logits.shape[3];
  const planes = resizedPlanes(logits, labels);
  const targets = oneHot(labels, classCount);
  return {
    logits: planes,
    alpha: tf.add(evidence(planes, activation), 1),
    oneHot: targets,
    weights: classWeights ? pixelWeights(targets, classWeights) : labelMask(labels, 0, classCount),
  };
}

/** One plane: 1 where the greatest logit is that of the label, else 0. It has no gradient. */
export function correctMask(planes: tf.Tensor4D, labels: tf.Tensor3D): tf.Tensor4D {
  return untaped(() =>
    tf.expandDims(tf.cast(tf.equal(tf.argMax(planes, 1), labels), 'float32'), 1),
  );
}

/** `correct` where the mask is 1, and `wrong` where it is 0. */
export function either(mask: tf.Tensor, correct: number, wrong: number): tf.Tensor4D {
  return tf.add(tf.mul(mask, correct), tf.mul(tf.sub(1, mask), wrong));
}

/** Σ f(k) over the whole numbers from `first` up to but not including `end`. */
export function sumOver(first: number, end: number, term: (k: number) => number): number {
  let sum = 0;
  for (let k = first; k < end; k++) sum += term(k);
  return sum;
}

/** ln B(β) = Σ lnΓ(β_c) − lnΓ(β0), where one of the β is 1 + `extra` and the others are 1. */
export function logBeta(classCount: number, extra: number): number {
  return -sumOver(1 + extra, classCount + extra, Math.log);
}
