import * as tf from '@tensorflow/tfjs-core';
import type { Pair } from '../geometry.js';
import { checkTensor } from './checks.js';

/** What the four deltas of a box are multiplied by. Mask R-CNN's second stage has [10, 10, 5, 5]. */
export type BoxWeights = readonly [x: number, y: number, width: number, height: number];

/** The weights of the deltas of Mask R-CNN's box head. */
export const REGION_DELTA_WEIGHTS: BoxWeights = [10, 10, 5, 5];

const UNWEIGHTED: BoxWeights = [1, 1, 1, 1];

/** A decoded box is at most 62.5 times as long as its reference, so that `exp` cannot overflow. */
const MAX_LOG_SCALE = Math.log(1000 / 16);

function checkBoxes(what: string, boxes: tf.Tensor): void {
  checkTensor(what, boxes, 'float32', [...boxes.shape.slice(0, -1), 4]);
}

/** The first two and the last two of four numbers. */
function halves(what: string, boxes: tf.Tensor): tf.Tensor[] {
  checkBoxes(what, boxes);
  return tf.split(boxes, 2, boxes.rank - 1);
}

function centreAndSides(what: string, boxes: tf.Tensor): tf.Tensor[] {
  const [start, end] = halves(what, boxes);
  const sides = tf.sub(end, start);
  return [tf.add(start, tf.mul(sides, 0.5)), sides];
}

/**
 * Intersection over union of each of `a` [N, A, 4] with each of `b` [N, B, 4], as [N, A, B].
 * Boxes are (x0, y0, x1, y1). An empty box overlaps nothing, not even itself.
 */
export function boxIou(a: tf.Tensor, b: tf.Tensor): tf.Tensor3D {
  checkTensor('The first boxes of boxIou', a, 'float32', ['N', 'A', 4]);
  checkTensor('The second boxes of boxIou', b, 'float32', [a.shape[0], 'B', 4]);
  return tf.tidy(() => {
    const [ax0, ay0, ax1, ay1] = tf.split(a, 4, 2);
    const [bx0, by0, bx1, by1] = tf.split(tf.transpose(b, [0, 2, 1]), 4, 1);
    const overlap = tf.mul(
      tf.relu(tf.sub(tf.minimum(ax1, bx1), tf.maximum(ax0, bx0))),
      tf.relu(tf.sub(tf.minimum(ay1, by1), tf.maximum(ay0, by0))),
    );
    const areas = tf.add(
      tf.mul(tf.sub(ax1, ax0), tf.sub(ay1, ay0)),
      tf.mul(tf.sub(bx1, bx0), tf.sub(by1, by0)),
    );
    // The floor is for two empty boxes. Its square, which the gradient takes, is still a float32.
    return tf.div<tf.Tensor3D>(overlap, tf.maximum(tf.sub(areas, overlap), 1e-18));
  });
}

/**
 * The deltas that take `references` to `boxes`: weights · (Δx / w, Δy / h, ln w′/w, ln h′/h), where
 * Δ is the move of the centre. Both are [..., 4] and broadcast. An empty box gives deltas that are
 * not finite, so replace padding before this, not after.
 */
export function encodeBoxes<T extends tf.Tensor>(
  boxes: T,
  references: tf.Tensor,
  weights: BoxWeights = UNWEIGHTED,
): T {
  return tf.tidy(() => {
    const [centre, sides] = centreAndSides('The boxes of encodeBoxes', boxes);
    const [origin, unit] = centreAndSides('The references of encodeBoxes', references);
    const deltas = [tf.div(tf.sub(centre, origin), unit), tf.log(tf.div(sides, unit))];
    return tf.mul<T>(tf.concat(deltas, -1), [...weights]);
  });
}

/** The inverse of `encodeBoxes`. As in torchvision, ln w′/w and ln h′/h are cut at ln(1000 / 16). */
export function decodeBoxes<T extends tf.Tensor>(
  deltas: T,
  references: tf.Tensor,
  weights: BoxWeights = UNWEIGHTED,
): T {
  return tf.tidy(() => {
    const [move, logScale] = halves('The deltas of decodeBoxes', deltas);
    const [origin, unit] = centreAndSides('The references of decodeBoxes', references);
    const centre = tf.add(tf.mul(tf.div(move, weights.slice(0, 2)), unit), origin);
    const scale = tf.exp(tf.minimum(tf.div(logScale, weights.slice(2)), MAX_LOG_SCALE));
    const reach = tf.mul(tf.mul(scale, unit), 0.5);
    return tf.concat([tf.sub<T>(centre, reach), tf.add<T>(centre, reach)], -1);
  });
}

/** Cuts `boxes` [..., 4] to an image of `size`, given as [height, width] or {height, width}. */
export function clipBoxes<T extends tf.Tensor>(
  boxes: T,
  size: Pair | { readonly height: number; readonly width: number },
): T {
  checkBoxes('The boxes of clipBoxes', boxes);
  const [height, width] = 'height' in size ? [size.height, size.width] : size;
  return tf.tidy(() => tf.minimum<T>(tf.maximum(boxes, 0), [width, height, width, height]));
}
