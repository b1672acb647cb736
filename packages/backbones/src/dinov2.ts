import { InputError } from '@oodseg/core';
import * as tf from '@tensorflow/tfjs-core';
import type * as tfl from '@tensorflow/tfjs-layers';
import type { Backbone } from './backbone.js';
import { chain } from './chain.js';
import { IMAGENET_NORMALIZATION, type BackboneDefinition } from './definition.js';
import { PATCH, PatchMaps, PatchTokens, TransformerBlock } from './dinov2-layers.js';

const STAGES = [0, 1, 2, 3];

/** The shape of a DINOv2 transformer. */
export interface Dinov2Options {
  /** Channels of a token. */
  readonly width: number;
  readonly heads: number;
  /** Blocks in each quarter of the network. */
  readonly stageDepth: number;
  readonly hubRepo: string;
}

/**
 * DINOv2's vision transformer (Oquab et al. 2023), with the transformers library's tensor names.
 * Images are resized to the nearest multiples of 14. It returns the patch tokens after each quarter
 * of its blocks, through the final layer norm.
 */
export function dinov2({ width, heads, stageDepth, hubRepo }: Dinov2Options): BackboneDefinition {
  return {
    channels: STAGES.map(() => width),
    strides: STAGES.map(() => PATCH),
    normalization: IMAGENET_NORMALIZATION,
    hubRepo,
    frozenByDefault: true,
    classifierKeys: /^embeddings\.mask_token$/,
    features(images, { dropout, ...init }): tfl.SymbolicTensor[] {
      let tokens = chain(images, new PatchTokens({ name: 'embeddings', width, ...init }));
      const stages = STAGES.map((stage) => {
        for (let index = stage * stageDepth; index < (stage + 1) * stageDepth; index++) {
          const name = `encoder.layer.${index}`;
          tokens = chain(tokens, new TransformerBlock({ name, heads, dropout, ...init }));
        }
        return tokens;
      });
      return new PatchMaps({ name: 'layernorm' }).apply([
        images,
        ...stages,
      ]) as tfl.SymbolicTensor[];
    },
  };
}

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
