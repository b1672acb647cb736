import * as tf from '@tensorflow/tfjs-core';
import { jit, type JitOptions } from '@oodseg/backend';
import { formatSize, InputError, type RgbImage, type Size } from '@oodseg/core';
import { maxSoftmaxScore, ODIN_EPSILON, odinGradient } from '@oodseg/heads';
import type { Model } from '../model.js';
import {
  atSizeOf,
  classify,
  paddedBatch,
  type Detail,
  type Program,
  type ProgramOutputs,
} from './program.js';
import { foldPadding } from './shapes.js';

/** 2048 × 2048. The gradient keeps every activation, which takes over 2 KB for each pixel. */
const MAX_PIXELS = 2 ** 22;

/** 1 for the first `length` of `count` places, then 0. */
function leadingOnes(length: number, count: number): tf.Tensor1D {
  return tf.tensor1d(new Float32Array(count).fill(1, 0, length));
}

/** sign + 1 for each value, which fits an image's bytes. */
function shiftedSigns(values: Float32Array): Uint8Array {
  const signs = new Uint8Array(values.length);
  for (let at = 0; at < values.length; at++) signs[at] = 1 + +(values[at] > 0) - +(values[at] < 0);
  return signs;
}

/**
 * ODIN of "pad, run and cut back" as a function of the image itself: only its own pixels count in
 * the objective, each collects the gradients of its mirror images, and the perturbed image is
 * padded afresh. The two halves are compiled apart so that they serve any image that fits.
 */
export function odinProgram(
  model: Model,
  name: string,
  confidence: Detail,
  options: JitOptions,
): Program {
  const logitsOf = (input: tf.Tensor4D): tf.Tensor4D =>
    atSizeOf(input, model.forward(input, { normalized: true }).classLogits);
  const gradientOf = jit((images: tf.Tensor4D, rows: tf.Tensor1D, columns: tf.Tensor1D) => {
    const mask = tf.mul<tf.Tensor3D>(tf.reshape(rows, [1, -1, 1]), columns);
    return odinGradient(logitsOf, model.normalize(images), { mask });
  }, options);
  const perturbed = jit((images: tf.Tensor4D, signs: tf.Tensor4D): ProgramOutputs => {
    const step = tf.mul(tf.sub(tf.cast(signs, 'float32'), 1), ODIN_EPSILON);
    const logits = logitsOf(tf.add(model.normalize(images), step));
    return {
      ...classify(logits, confidence, model.spec),
      scores: { [name]: maxSoftmaxScore(logits) },
    };
  }, options);

  async function run(image: RgbImage, shape: Size): Promise<ProgramOutputs> {
    const { width, height } = image;
    if (width * height > MAX_PIXELS) {
      throw new InputError(
        `An image of ${formatSize(image)} at the model's scale is past ${name}'s limit of ${MAX_PIXELS} pixels: run it in smaller tiles with --tile, or name other scores with --score.`,
      );
    }
    const images = paddedBatch(image, shape);
    let gradient: tf.Tensor | undefined;
    try {
      gradient = tf.tidy(() =>
        gradientOf(images, leadingOnes(height, shape.height), leadingOnes(width, shape.width)),
      );
      const folded = foldPadding({ ...shape, data: await gradient.data<'float32'>() }, image);
      const signs = { width, height, data: shiftedSigns(folded) };
      return tf.tidy(() => perturbed(images, paddedBatch(signs, shape)));
    } finally {
      images.dispose();
      gradient?.dispose();
    }
  }

  return {
    run,
    dispose() {
      gradientOf.dispose();
      perturbed.dispose();
    },
  };
}
