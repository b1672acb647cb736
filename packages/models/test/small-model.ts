import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import { classesFromNames, Random, type RgbImage } from '@oodseg/core';
import { createModel, modelSpec, type Model, type ModelSpecOptions } from '@oodseg/models';

export const classes = classesFromNames(['road', 'car', 'sky']);
export const ladder = { pyramid: 6, pyramidLevel: 2, blocks: [6, 5, 4] };

export function noiseImage(width: number, height: number): RgbImage {
  const random = new Random(width, height);
  const data = Uint8Array.from({ length: width * height * 3 }, () => random.integer(256));
  return { width, height, data };
}

export function batchOf({ width, height, data }: RgbImage): tf.Tensor4D {
  return tf.tensor4d(data, [1, height, width, 3], 'int32');
}

/** A very slim model whose batch-norm statistics have moved off their initial values. */
export async function smallModel(
  options: Partial<ModelSpecOptions> = {},
  seed = 1,
): Promise<Model> {
  const spec = modelSpec({ classes, ladder, backbone: 'tiny', ...options });
  const model = await createModel(spec, { seed, weights: 'none' });
  tf.tidy(() => void model.forward(batchOf(noiseImage(40, 33)), { training: true }));
  return model;
}
