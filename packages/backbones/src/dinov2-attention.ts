import { InputError } from '@oodseg/core';
import * as tf from '@tensorflow/tfjs-core';
import type { Backbone } from './backbone.js';
import { TransformerBlock } from './dinov2-layers.js';

/**
 * A DINOv2 backbone's `maps` of normalised images, and where its class token looks in the last
 * block: `attention` is [N, h, w, heads], and is high on an image's main objects.
 */
export function mapsAndAttention(
  { name, model }: Backbone,
  images: tf.Tensor4D,
): { maps: tf.Tensor4D[]; attention: tf.Tensor4D } {
  const block = model.layers.findLast((layer) => layer instanceof TransformerBlock);
  if (!block) throw new InputError(`The backbone ${name} has no attention: use dinov2-small.`);
  const names = [block.input, model.outputs].flat().map((output) => output.name);
  return tf.tidy(() => {
    const [tokens, ...maps] = model.execute(images, names) as tf.Tensor4D[];
    const [count, height, width] = maps[0].shape;
    const shares = block.classAttention(tokens);
    return { maps, attention: tf.reshape<tf.Rank.R4>(shares, [count, height, width, -1]) };
  });
}
