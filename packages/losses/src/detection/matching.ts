import * as tf from '@tensorflow/tfjs-core';
import { boxIou } from '@oodseg/ops';
import { checkObjects, coveredShare, type TrueObjects } from './truth.js';

/** A box that has more than this share of unlabelled pixels is not background. */
const UNLABELLED_SHARE = 0.5;
/** Boxes tie for an object's best within rounding, which differs between backends. */
const TIE = 1 - 1e-5;

/** Options of {@link matchBoxes}. */
export interface MatchOptions {
  /** A box that overlaps some object by at least this IoU is positive. */
  readonly positiveIou: number;
  /** One that overlaps every object by less is negative. */
  readonly negativeIou: number;
  /** If set, each object's best boxes are positive too, from this IoU up. torchvision's is 0. */
  readonly bestMatchIou?: number;
}

/** bool N×A each. A box that is neither is not trained. */
export type Matches = { readonly positive: tf.Tensor2D; readonly negative: tf.Tensor2D };

/** `boxes` of 1×A×4 or N×A×4 as N×A×4. */
export function forEachImage(boxes: tf.Tensor3D, images: number): tf.Tensor3D {
  return tf.broadcastTo(boxes, [images, boxes.shape[1], 4]);
}

/**
 * Sorts anchors or proposals into objects and background, as torchvision's `Matcher` does. A box
 * that is mostly on unlabelled pixels is not background, and a frame with no labels has neither.
 *
 * @param boxes N×A×4, or 1×A×4 for boxes that all images share.
 */
export function matchBoxes(
  boxes: tf.Tensor3D,
  truth: TrueObjects,
  { positiveIou, negativeIou, bestMatchIou }: MatchOptions,
): Matches {
  checkObjects(truth);
  return tf.tidy(() => {
    const ious = boxIou(truth.boxes, forEachImage(boxes, truth.boxes.shape[0]));
    const best = tf.max(ious, 1);
    let positive = tf.greaterEqual<tf.Tensor2D>(best, positiveIou);
    if (bestMatchIou !== undefined) {
      const own = tf.max(ious, 2, true);
      const counts = tf.logicalAnd(tf.greater(own, 0), tf.greaterEqual(own, bestMatchIou));
      const needed = tf.where(counts, tf.mul(own, TIE), tf.fill(own.shape, 2));
      positive = tf.logicalOr(positive, tf.greaterEqual(tf.max(tf.sub(ious, needed), 1), 0));
    }
    let negative = tf.logicalAnd<tf.Tensor2D>(tf.less(best, negativeIou), tf.logicalNot(positive));
    if (truth.unlabelled) {
      const share = coveredShare(truth.unlabelled, boxes);
      negative = tf.logicalAnd(negative, tf.lessEqual(share, UNLABELLED_SHARE));
    }
    const matches = { positive, negative };
    return truth.hasInstances ? onlyWhere(matches, tf.greater(truth.hasInstances, 0)) : matches;
  });
}

/** `matches` with nothing outside `isWanted`, which broadcasts to N×A. */
export function onlyWhere({ positive, negative }: Matches, isWanted: tf.Tensor): Matches {
  return {
    positive: tf.logicalAnd(positive, isWanted),
    negative: tf.logicalAnd(negative, isWanted),
  };
}

/** For each of N×A×4 `boxes`, the index of the true box that it overlaps most: int32 N×A. */
export function bestObjects(boxes: tf.Tensor3D, trueBoxes: tf.Tensor3D): tf.Tensor2D {
  return tf.tidy(() => tf.argMax(boxIou(boxes, trueBoxes), 2));
}
