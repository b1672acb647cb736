import {
  formatSize,
  InputError,
  mergeOutliers,
  OUTLIER_LABEL,
  sameSize,
  type RgbImage,
} from '@oodseg/core';
import type { ModelSpec } from '../spec.js';
import { drawInstances } from './drawing/draw-instances.js';
import type { Prediction } from './predictor.js';

/** The share of a pixel's colour that comes from its label, in 256ths. */
const CLASS_OPACITY = 128;
const OUTLIER_OPACITY = 208;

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
  if (!sameSize(image, prediction.classes)) {
    throw new InputError(
      `The image is ${formatSize(image)} and the prediction ${formatSize(prediction.classes)}: pass the image that was predicted.`,
    );
  }
  const palette = new Uint8Array(256 * 3).fill(255);
  palette.set(classes.flatMap(({ color }) => color));
  const { outlier, threshold = Infinity } = prediction;
  const labels = mergeOutliers(prediction.classes, outlier, threshold).data;
  const data = new Uint8Array(image.data.length);
  for (let pixel = 0, at = 0; pixel < labels.length; pixel++) {
    const label = labels[pixel];
    const opacity = label === OUTLIER_LABEL ? OUTLIER_OPACITY : CLASS_OPACITY;
    for (let channel = 0; channel < 3; channel++, at++) {
      data[at] = (image.data[at] * (256 - opacity) + palette[label * 3 + channel] * opacity) >> 8;
    }
  }
  const overlay = { width: image.width, height: image.height, data };
  drawInstances(overlay, prediction.instances ?? [], classes);
  return overlay;
}
