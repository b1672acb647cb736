import * as tf from '@tensorflow/tfjs-core';
import { ARCHITECTURES, type ModelSpec } from '@oodseg/models';

/** Not a whole number, so that the nearest pixels lie to either side of the points in turn. */
const SPACING = 2.5;

function evenlySpaced(length: number): tf.Tensor1D {
  const count = Math.ceil(length / SPACING);
  const nearest = Array.from({ length: count }, (_, at) =>
    Math.floor(((at + 0.5) * length) / count),
  );
  return tf.tensor1d(nearest, 'int32');
}

/**
 * The labels that the losses see. A single-scale decoder is so light that a loss at every pixel
 * would be most of its step, so it gets a grid of them that is still finer than its logits.
 */
export function lossLabels({ architecture }: ModelSpec, labels: tf.Tensor3D): tf.Tensor3D {
  if (!ARCHITECTURES[architecture].isSingleScale) return labels;
  const [, height, width] = labels.shape;
  return tf.gather(tf.gather(labels, evenlySpaced(height), 1), evenlySpaced(width), 2);
}
