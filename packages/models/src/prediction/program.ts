import * as tf from '@tensorflow/tfjs-core';
import { bytesTensor } from '@oodseg/backend';
import type { RgbImage, Size } from '@oodseg/core';
import { entropyScore, maxProbability, resizeLogits } from '@oodseg/heads';
import { RECIPES } from '../recipes/index.js';
import type { ModelSpec } from '../spec.js';
import { mirrorPad } from './shapes.js';

/** Keeps 0·ln 0 finite. */
const LEAST_PROBABILITY = 1e-30;

/** Whether a program says how certain it is; or gives what that is made from, to be averaged. */
export type Detail = boolean | 'probabilities';

/** What a program gives for one padded image. Each is 1×H×W unless it says otherwise. */
export type ProgramOutputs = {
  /** Or, in float32, the 1×h×C×w logits from which they are yet to be chosen. */
  readonly classes: tf.Tensor;
  readonly confidence?: tf.Tensor;
  readonly entropy?: tf.Tensor;
  readonly strength?: tf.Tensor;
  readonly depth?: tf.Tensor;
  /** By how much the probability of `classes` is ahead of the next. */
  readonly margin?: tf.Tensor;
  readonly scores: Record<string, tf.Tensor>;
  /** 1×H×W×C. */
  readonly probabilities?: tf.Tensor4D;
  /** 1×h×w×F. */
  readonly features?: tf.Tensor4D;
  /** From the instance heads: see `objectOutputs`. */
  readonly objects?: Record<string, tf.Tensor>;
};

/** A way to run a model, compiled for one shape. */
export interface Program {
  /** `image` fits into `shape`. The caller owns the results. */
  run(image: RgbImage, shape: Size): ProgramOutputs | Promise<ProgramOutputs>;
  /** May be called more than once. */
  dispose(): void;
}

/** `image` continued by its mirror image up to `shape`, as 1×H×W×3. */
export function paddedBatch(image: RgbImage, shape: Size): tf.Tensor4D {
  const { data } = mirrorPad(image, shape);
  return bytesTensor(data, [1, shape.height, shape.width, 3]) as tf.Tensor4D;
}

/** Class logits at the size of `images`. */
export function atSizeOf(images: tf.Tensor4D, logits: tf.Tensor4D): tf.Tensor4D {
  return resizeLogits(logits, { height: images.shape[1], width: images.shape[2] });
}

type Certainty = Pick<ProgramOutputs, 'confidence' | 'entropy' | 'strength' | 'probabilities'>;

/** The greatest of 1×H×W×C probabilities, and their entropy over ln C. */
export function certaintyOf(
  probabilities: tf.Tensor4D,
  strength?: tf.Tensor,
  detail?: Detail,
): Certainty {
  if (detail === 'probabilities') return { probabilities, ...(strength && { strength }) };
  const logarithms = tf.log(tf.maximum(probabilities, LEAST_PROBABILITY));
  const greatest = Math.log(Math.max(probabilities.shape[3], 2));
  const entropy = tf.div(tf.sum(tf.mul(probabilities, logarithms), 3), -greatest);
  return {
    confidence: tf.max(probabilities, 3),
    entropy: tf.clipByValue(entropy, 0, 1),
    ...(strength && { strength }),
  };
}

/** The classes that full-size logits choose and, if asked for, how certain the recipe is of them. */
export function classify(
  logits: tf.Tensor4D,
  confidence: Detail,
  { recipe }: ModelSpec,
): Certainty & Pick<ProgramOutputs, 'classes'> {
  const classes = tf.argMax(logits, 3);
  if (!confidence) return { classes };
  const belief = RECIPES[recipe].belief?.(logits);
  if (belief) return { classes, ...certaintyOf(belief.probabilities, belief.strength, confidence) };
  if (confidence === 'probabilities') return { classes, probabilities: tf.softmax(logits) };
  const entropy = tf.clipByValue(entropyScore(logits), 0, 1);
  return { classes, confidence: maxProbability(logits), entropy };
}
