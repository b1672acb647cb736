import * as tf from '@tensorflow/tfjs-core';
import { measureRanges, type Int8Ranges } from '@oodseg/backend';
import { InputError, type RgbImage } from '@oodseg/core';
import type { Model } from '../model.js';
import { createAttachments } from './attached.js';
import { toModelScale } from './input-image.js';
import { layoutOf } from './layout.js';
import { paddedBatch } from './program.js';
import { imageUnder, tilesOf } from './tiles.js';

const attached = createAttachments<Int8Ranges>();

/** Of a larger photo, the tile in the middle is measured. */
const VIEW = { tile: 2048 };

/** The ranges that `quantizeModel` attached to the model's present weights, if it did. */
export function int8RangesOf(model: Model): Int8Ranges | undefined {
  const known = attached.get(model);
  return known?.isStale ? undefined : known?.value;
}

function batchOf({ spec }: Model, photo: RgbImage): tf.Tensor4D {
  const [image, layout] = toModelScale(photo, (size) => layoutOf(size, spec.preprocessing, VIEW));
  const tiles = tilesOf(layout);
  return paddedBatch(imageUnder(image, tiles[tiles.length >> 1]), layout.shape);
}

function allOutputs(model: Model, images: tf.Tensor4D): Record<string, tf.Tensor> {
  return Object.fromEntries(Object.values(model.forward(images)).flat().entries());
}

/**
 * Has `model` predict in 8-bit integers on the `onnx` backend from now on, and export so as ONNX.
 * The ranges of its maps are measured on `photos`: a dozen, like those that it will see. They serve
 * images of any size. A transformer backbone needs no photos: it takes its ranges from each image.
 *
 * The weights stay float32. The effect lapses when they are assigned to, and does not reach programs
 * that are compiled already, or scores that run the network their own way, such as `odin`.
 */
export async function quantizeModel(
  model: Model,
  photos: Iterable<RgbImage> | AsyncIterable<RgbImage> = [],
): Promise<void> {
  if (tf.getBackend() !== 'onnx') {
    throw new InputError(
      `The backend ${tf.getBackend()} cannot run in int8: use the backend onnx.`,
    );
  }
  const { backbone } = model.spec;
  const batches: tf.Tensor4D[] = [];
  try {
    for await (const photo of photos) batches.push(batchOf(model, photo));
    if (batches.length === 0 && !backbone.startsWith('dinov2')) {
      throw new InputError(
        `In int8, ${backbone} needs the ranges of its maps: give a dozen typical photos, with --int8-photos DIR or to quantizeModel.`,
      );
    }
    attached.set(model, await measureRanges((images) => allOutputs(model, images), batches));
  } finally {
    tf.dispose(batches);
  }
}
