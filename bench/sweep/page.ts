// The script of the page in which the browser's cases run.
import { Random, resizeImage, type RgbImage, type Size } from '@oodseg/core';
import { generateScene } from '@oodseg/datasets/scenes';
import { createPretrainedPredictor } from '@oodseg/pretrained';
import { watchBackend } from './activity.js';
import { matrixProducts, PRODUCT_MULTIPLY_ADDS } from './product.js';

/** What a case calls in the page. */
async function openPredictor(sizes: Size[]): Promise<Record<string, () => unknown>> {
  const { image } = generateScene({ random: new Random(0), unknowns: true });
  const images: RgbImage[] = sizes.map((size) => resizeImage(image, size));
  const predictor = await createPretrainedPredictor();
  return {
    activity: watchBackend(),
    async run() {
      for (const one of images) await predictor.predict(one);
    },
    multiply: matrixProducts(),
    productSize: () => PRODUCT_MULTIPLY_ADDS,
  };
}

Object.assign(globalThis, { openPredictor });
