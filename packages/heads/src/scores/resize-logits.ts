import type * as tf from '@tensorflow/tfjs-core';
import type { Size } from '@oodseg/core';
import { resizeBilinear } from '@oodseg/ops';

/** N×h×w×C logits at an image's size: bilinear, with half-pixel centres. Do this before scoring. */
export function resizeLogits(logits: tf.Tensor4D, { height, width }: Size): tf.Tensor4D {
  return resizeBilinear(logits, [height, width]);
}
