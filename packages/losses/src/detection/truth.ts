import * as tf from '@tensorflow/tfjs-core';
import { InputError } from '@oodseg/core';
import { gatherRows } from '@oodseg/ops';

/** The objects of a batch, padded to G for each image: what `boxTargets` gives, stacked. */
export interface TrueObjects {
  /** N×G×4 (x0, y0, x1, y1). Padding is zeros. */
  readonly boxes: tf.Tensor3D;
  /** int32 N×G, from 1 to K. Padding is 0. */
  readonly boxClasses: tf.Tensor2D;
  /** int32 N×H×W: 1 where there may be objects that `boxes` lacks, as on crowds and void. */
  readonly unlabelled?: tf.Tensor3D;
  /** N×1: 0 for a frame that has no instance labels, of which nothing is then sampled. */
  readonly hasInstances?: tf.Tensor2D;
}

/** Refuses boxes that are not N×G×4 with one class each. */
export function checkObjects({ boxes, boxClasses }: TrueObjects): void {
  const fits = boxes.rank === 3 && String(boxes.shape) === String([...boxClasses.shape, 4]);
  if (!fits || boxClasses.dtype !== 'int32') {
    throw new InputError(
      `The true boxes are [${boxes.shape.join(', ')}] and their classes ${boxClasses.dtype} [${boxClasses.shape.join(', ')}]: pass N×G×4 and int32 N×G.`,
    );
  }
}

/**
 * The share of each box's pixels that a mask covers, from the mask's summed-area table: N×A.
 *
 * @param mask int32 N×H×W, of 0 and 1.
 * @param boxes N×A×4, or 1×A×4 for boxes that all images share. They are rounded and clipped.
 */
export function coveredShare(mask: tf.Tensor3D, boxes: tf.Tensor3D): tf.Tensor2D {
  return tf.tidy(() => {
    const [images, height, width] = mask.shape;
    const margin: [number, number][] = [
      [0, 0],
      [1, 0],
      [1, 0],
    ];
    const sums = tf.pad(tf.cumsum(tf.cumsum(mask, 1), 2), margin);
    const table = tf.reshape(sums, [images, -1]);
    const [left, top, right, bottom] = tf
      .unstack(tf.round(boxes), 2)
      .map((edge, at) => tf.clipByValue(edge, 0, at % 2 ? height : width));
    const upTo = (y: tf.Tensor, x: tf.Tensor): tf.Tensor => {
      const row = tf.mul(tf.cast(y, 'int32'), tf.scalar(width + 1, 'int32'));
      const at = tf.add(row, tf.cast(x, 'int32'));
      return at.shape[0] === 1 ? tf.gather(table, tf.squeeze(at, [0]), 1) : gatherRows(table, at);
    };
    const strip = (y: tf.Tensor): tf.Tensor => tf.sub(upTo(y, right), upTo(y, left));
    const area = tf.mul(tf.sub(right, left), tf.sub(bottom, top));
    return tf.div(tf.cast(tf.sub(strip(bottom), strip(top)), 'float32'), tf.maximum(area, 1));
  });
}
