import { createBackbone, loadBackboneWeights, mapsAndAttention } from '@oodseg/backbones';
import { jit } from '@oodseg/backend';
import { resizeImage, type RgbImage, type Size } from '@oodseg/core';
import * as tf from '@tensorflow/tfjs-core';

/** What DINOv2 makes of a photo, on a grid of patches stretched over it. */
export interface Patches extends Size {
  /** A unit vector for each patch. */
  readonly features: Float32Array;
  /** The log of the class token's attention, shared among patches that look alike. */
  readonly saliency: Float32Array;
}

/** Computes the patches of a photo. */
export type PatchReader = (photo: RgbImage) => Promise<Patches>;

/** Attention is clipped to these multiples of its mean, since a few patches take most of it. */
const ATTENTION_RANGE = [0.1, 2] as const;
/** Of the softmax over cosines that says which patches look alike. */
const TEMPERATURE = 0.08;

/** One of three grids, so that only three programs are compiled. */
function gridFor({ width, height }: Size): Size {
  if (width > 1.15 * height) return { width: 32, height: 24 };
  return height > 1.15 * width ? { width: 24, height: 32 } : { width: 28, height: 28 };
}

/** Two steps of a random walk between different patches. `features` is [P, C]; `attention` [P, 1]. */
function spread(attention: tf.Tensor, features: tf.Tensor): tf.Tensor {
  const relative = tf.clipByValue(tf.div(attention, tf.mean(attention)), ...ATTENTION_RANGE);
  const cosines = tf.matMul(features, features, false, true);
  const walk = tf.softmax(tf.div(tf.sub(cosines, tf.mul(tf.eye(attention.size), 2)), TEMPERATURE));
  return tf.matMul(walk, tf.matMul(walk, tf.log(relative)));
}

/** Loads DINOv2 from the hub, onto the active backend. */
export async function createPatchReader(): Promise<PatchReader> {
  const backbone = createBackbone('dinov2-small', { initialize: false });
  await loadBackboneWeights(backbone, 'imagenet');
  const { mean, std } = backbone.normalization;
  const [patch] = backbone.strides;
  const describe = jit((pixels: tf.Tensor) => {
    const images = tf.div<tf.Tensor4D>(tf.sub(tf.div(pixels, 255), [...mean]), [...std]);
    const { maps, attention } = mapsAndAttention(backbone, images);
    const rows = tf.reshape(maps[3], [-1, backbone.channels[3]]);
    const features = tf.div(rows, tf.norm(rows, 2, 1, true));
    return [features, spread(tf.reshape(tf.mean(attention, 3), [-1, 1]), features)];
  });
  return async (photo) => {
    const grid = gridFor(photo);
    const size = { width: patch * grid.width, height: patch * grid.height };
    const pixels = Float32Array.from(resizeImage(photo, size).data);
    const outputs = tf.tidy(() => describe(tf.tensor(pixels, [1, size.height, size.width, 3])));
    const [features, saliency] = await Promise.all(outputs.map((x) => x.data<'float32'>()));
    tf.dispose(outputs);
    return { ...grid, features, saliency };
  };
}
