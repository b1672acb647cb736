import { formatSize, InputError, sameSize, type RgbImage } from '@oodseg/core';
import type { ModelSpec } from '../spec.js';
import { drawInstances } from './drawing/draw-instances.js';
import { tintByClass, whitenAbove } from './drawing/tint.js';
import type { Prediction } from './predictor.js';

/**
 * `image` tinted by class, and near white where the outlier score is above the prediction's
 * threshold. Without a threshold, it shows the classes alone. Instances get an outline and a label
 * with class and distance; those out of domain are yellow, with an exclamation mark.
 */
export function drawOverlay(
  image: RgbImage,
  prediction: Prediction,
  { classes }: Pick<ModelSpec, 'classes'>,
): RgbImage {
  for (const map of [prediction.classes, prediction.outlier]) {
    if (sameSize(image, map)) continue;
    throw new InputError(
      `The image is ${formatSize(image)} and the prediction ${formatSize(map)}: pass the image that was predicted.`,
    );
  }
  const { outlier, threshold } = prediction;
  const data = tintByClass(image, prediction.classes, classes);
  if (threshold !== undefined) whitenAbove(data, image, outlier, threshold);
  const overlay = { width: image.width, height: image.height, data };
  drawInstances(overlay, prediction.instances ?? [], classes);
  return overlay;
}
