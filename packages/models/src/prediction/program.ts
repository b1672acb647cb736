import * as tf from '@tensorflow/tfjs-core';
import { bytesTensor } from '@oodseg/backend';
import type { RgbImage, Size } from '@oodseg/core';
import { maxProbability, resizeLogits } from '@oodseg/heads';
import { mirrorPad } from './shapes.js';

/** What a program gives for one padded image. Each is 1×H×W but for the features. */
export type ProgramOutputs = {
  readonly classes: tf.Tensor;
  readonly confidence?: tf.Tensor;
  readonly scores: Record<string, tf.Tensor>;
  /** 1×h×w×F. */
  readonly features?: tf.Tensor4D;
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

/** The classes that full-size logits choose and, if asked for, their probability. */
export function classify(
  logits: tf.Tensor4D,
  confidence: boolean,
): Pick<ProgramOutputs, 'classes' | 'confidence'> {
  return {
    classes: tf.argMax(logits, 3),
    ...(confidence && { confidence: maxProbability(logits) }),
  };
}
