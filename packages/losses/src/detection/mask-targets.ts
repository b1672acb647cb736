import * as tf from '@tensorflow/tfjs-core';
import { gatherRows } from '@oodseg/ops';
import type { SampledTargets } from './box-targets.js';

/** Options of {@link maskTargets}. */
export interface MaskTargetOptions {
  /** The side of a mask. Default: 28. */
  readonly size?: number;
  /** Each cell is the mean of `samples`² bilinear samples. Default: 1. */
  readonly samples?: number;
}

/** One of the two pixels that each sample reads along an axis: int32 and float N×R×count. */
type Tap = readonly [pixels: tf.Tensor, weights: tf.Tensor];

function tapsAlong(start: tf.Tensor, end: tf.Tensor, count: number, length: number): Tap[] {
  const shares = tf.div(tf.add(tf.range(0, count), 0.5), count);
  const centres = tf.add(tf.sub(start, 0.5), tf.mul(tf.sub(end, start), shares));
  const positions = tf.clipByValue(centres, 0, length - 1);
  const below = tf.floor(positions);
  const fraction = tf.sub(positions, below);
  return [
    [tf.cast(below, 'int32'), tf.sub(1, fraction)],
    [tf.cast(tf.minimum(tf.add(below, 1), length - 1), 'int32'), fraction],
  ];
}

/**
 * The mask of each region's object within the region, as N×R×size×size shares from 0 to 1: RoIAlign
 * of its binary mask, read straight from the map that holds them all.
 *
 * @param objectMap int32 N×H×W: 1 + the index of each pixel's object, or 0.
 * @param regions `boxes` within the image, and the index of the object of each.
 */
export function maskTargets(
  objectMap: tf.Tensor3D,
  regions: Pick<SampledTargets, 'boxes' | 'objects'>,
  { size = 28, samples = 1 }: MaskTargetOptions = {},
): tf.Tensor4D {
  return tf.tidy(() => {
    const [[images, height, width], [, count]] = [objectMap.shape, regions.boxes.shape];
    const side = size * samples;
    const [left, top, right, bottom] = tf.split(regions.boxes, 4, 2);
    const [rows, columns] = [
      tapsAlong(top, bottom, side, height),
      tapsAlong(left, right, side, width),
    ];
    const pixels = tf.reshape(objectMap, [images, -1]);
    const wanted = tf.expandDims(tf.add(regions.objects, tf.scalar(1, 'int32')), 2);
    const shares = rows.flatMap(([y, down]) =>
      columns.map(([x, across]) => {
        const rowStarts = tf.expandDims(tf.mul(y, tf.scalar(width, 'int32')), 3);
        const at = tf.reshape<tf.Rank.R2>(tf.add(rowStarts, tf.expandDims(x, 2)), [images, -1]);
        const read = tf.reshape(gatherRows(pixels, at), [images, count, -1]);
        const isInside = tf.cast(tf.equal(read, wanted), 'float32');
        const weights = tf.mul(tf.expandDims(down, 3), tf.expandDims(across, 2));
        return tf.mul(tf.reshape(isInside, weights.shape), weights);
      }),
    );
    const cells = tf.reshape(tf.addN(shares), [-1, samples, size, samples]);
    return tf.reshape(tf.mean(cells, [1, 3]), [images, count, size, size]);
  });
}
