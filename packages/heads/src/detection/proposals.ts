import * as tf from '@tensorflow/tfjs-core';
import type { Size } from '@oodseg/core';
import { clipBoxes, decodeBoxes, gatherRows } from '@oodseg/ops';
import { nonMaxSuppression, topIndices, untaped } from '@oodseg/ops';
import { ANCHOR_RATIOS, byAnchor } from './anchors.js';
import { isLargeEnough, orPadding } from './candidates.js';
import type { ProposalMaps } from './proposal-network.js';

const LEAST_SIDE = 1e-3;

/** A fixed number of regions for each image, of which some may be padding. */
export type Regions = {
  /** N×R×4. */
  readonly boxes: tf.Tensor3D;
  /** bool N×R: false for padding. */
  readonly valid: tf.Tensor2D;
};

/** Options of {@link selectProposals}. */
export interface ProposalOptions {
  /** Of the images, which boxes are clipped to. */
  readonly size: Size;
  /** How many each level puts forward, and how many of them all are kept. Default: 1000. */
  readonly count?: number;
  /** Of two proposals of a level that overlap by more, the worse goes. Default: 0.7. */
  readonly iouThreshold?: number;
}

/**
 * The best proposals, best first: each level's `count` likeliest anchors are moved, clipped and
 * suppressed among themselves. No gradient passes through.
 *
 * @param anchors A×4, from `pyramidAnchors`.
 */
export function selectProposals(
  { objectness, proposalDeltas }: ProposalMaps<tf.Tensor4D>,
  anchors: tf.Tensor2D,
  { size, count = 1000, iouThreshold = 0.7 }: ProposalOptions,
): Regions {
  return tf.tidy(() => {
    const [images] = objectness[0].shape;
    const counts = objectness.map(({ shape }) => shape[1] * shape[2] * ANCHOR_RATIOS.length);
    const levels = tf.split<tf.Tensor2D>(anchors, counts).map((ownAnchors, level) => {
      const logits = untaped(() => tf.reshape(objectness[level], [images, -1]));
      const best = topIndices(logits, count);
      const deltas = untaped(() =>
        gatherRows<tf.Tensor3D>(byAnchor([proposalDeltas[level]]), best),
      );
      const moved = decodeBoxes(deltas, tf.gather(ownAnchors, best));
      const boxes = clipBoxes(moved, size);
      const scores = gatherRows<tf.Tensor2D>(logits, best);
      const { indices, valid } = nonMaxSuppression(
        boxes,
        orPadding(scores, isLargeEnough(boxes, LEAST_SIDE)),
        { iouThreshold, maxOutputs: best.shape[1] },
      );
      return {
        boxes: gatherRows<tf.Tensor3D>(boxes, indices),
        scores: orPadding(gatherRows<tf.Tensor2D>(scores, indices), valid),
      };
    });
    const [boxes, scores] = [levels.map((own) => own.boxes), levels.map((own) => own.scores)];
    const allScores = tf.concat(scores, 1);
    const best = topIndices(allScores, count);
    return {
      boxes: gatherRows<tf.Tensor3D>(tf.concat(boxes, 1), best),
      valid: tf.greater<tf.Tensor2D>(gatherRows(allScores, best), -Infinity),
    };
  });
}
