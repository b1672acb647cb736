// The models of the cases, and the limits that they are held against.
import * as tf from '@tensorflow/tfjs-core';
import { jit, useBackend } from '@oodseg/backend';
import { CITYSCAPES_CLASSES, type Size } from '@oodseg/core';
import { createModel, modelSpec, type Model, type ModelSpecOptions } from '@oodseg/models';
import { watchBackend } from './activity.js';
import type { Activity, Reference } from './case.js';
import { settledTime } from './clock.js';
import { matrixProducts, PRODUCT_MULTIPLY_ADDS } from './product.js';

/** What differs from the tiny two-head ladder. */
export type Design = Partial<ModelSpecOptions>;

/** Each architecture on the tiny backbone, at a quarter of the papers' widths. */
export const ARCHITECTURE_DESIGNS: Readonly<Record<string, Design>> = {
  ladder: {},
  'pixel-shuffle': { architecture: 'pixel-shuffle', width: 64 },
  'panoptic-deeplab': { architecture: 'panoptic-deeplab', recipe: 'dirichlet', width: 64 },
  'fpn-mask-rcnn': { architecture: 'fpn-mask-rcnn', recipe: 'dirichlet', width: 64 },
};

/** The smallest of each family. The DINOv2 of the built-in model stands for its own. */
export const BACKBONE_FAMILIES = [
  'resnet18',
  'densenet121',
  'mobilenetv3-large',
  'efficientnet-b0',
];

/** Starts the CPU's backend, and gives the totals of what it does from then on. */
export async function startBackend(): Promise<() => Activity> {
  tf.enableProdMode();
  await useBackend('onnx');
  return watchBackend();
}

/** A model of Cityscapes' classes with random weights, whose instance heads count as trained. */
export async function newModel(design: Design): Promise<Model> {
  const spec = modelSpec({ classes: CITYSCAPES_CLASSES, backbone: 'tiny', ...design });
  const model = await createModel(spec, { weights: 'none' });
  for (const count of Object.values(model.exampleCounts)) count.assign(tf.tensor1d([1]));
  return model;
}

/** So many multiply-adds, at the speed of a large matrix product. */
export async function arithmeticLimit(multiplyAdds: number): Promise<Reference> {
  const ms = (multiplyAdds / PRODUCT_MULTIPLY_ADDS) * (await settledTime(matrixProducts()));
  return { name: 'its arithmetic', ms };
}

/** The network up to its coarse class logits, `times` over an image of this size. */
export async function networkLimit(model: Model, size: Size, times = 1): Promise<Reference> {
  // The time goes with the pixels, so a large image is taken as several of this size.
  const [height, width] = [Math.min(size.height, 512), Math.min(size.width, 1024)];
  const images = tf.tensor4d(new Float32Array(height * width * 3), [1, height, width, 3]);
  const network = jit((x: tf.Tensor4D) => model.forward(x).classLogits);
  const ms = await settledTime(async () => {
    const logits = network(images);
    await logits.data();
    logits.dispose();
  });
  return {
    name: times === 1 ? 'the network' : `the network × ${times}`,
    ms: (ms * times * size.width * size.height) / (width * height),
  };
}
