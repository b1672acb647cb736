import * as tf from '@tensorflow/tfjs-core';
import { hasKernel, KERNELS, runKernel } from '../kernels.js';
import { checkCount, checkTensor } from './checks.js';
import { gatherRows } from './rows.js';
import { topIndices } from './top-indices.js';
import { untaped } from '../untaped.js';

/** What `nonMaxSuppression` drops, and how many boxes it gives. */
export interface SuppressionOptions {
  /** A box is dropped if its IoU with a kept box is above this, from 0 to 1. */
  readonly iouThreshold: number;
  readonly maxOutputs: number;
  /** int32 [N, A], such as classes. Only boxes of one group suppress each other. */
  readonly groups?: tf.Tensor;
}

/** The boxes that were kept, highest score first. */
export type KeptBoxes = {
  /** int32 [N, maxOutputs]; 0 after the last kept box. */
  indices: tf.Tensor2D;
  /** bool [N, maxOutputs]; false after the last kept box. */
  valid: tf.Tensor2D;
};

/** Boxes in the order in which they get their turn. */
type Queue = Record<'boxes' | 'groups' | 'isCandidate', tf.Tensor>;

/** Every step is rounded to float32, so that a close call goes as on the other backends. */
function iouOf(corners: ArrayLike<number>, a: number, b: number): number {
  const { fround, max, min } = Math;
  const shared = (axis: number): number =>
    fround(
      min(corners[4 * a + axis + 2], corners[4 * b + axis + 2]) -
        max(corners[4 * a + axis], corners[4 * b + axis]),
    );
  const area = (box: number): number =>
    fround(
      fround(corners[4 * box + 2] - corners[4 * box]) *
        fround(corners[4 * box + 3] - corners[4 * box + 1]),
    );
  const width = shared(0);
  const overlap = width > 0 ? fround(width * shared(1)) : 0;
  return overlap > 0 ? fround(overlap / fround(fround(area(a) + area(b)) - overlap)) : 0;
}

/** tfjs's own suppression runs on the host too, but has no groups and drops a box at the threshold. */
function suppressOnHost(queue: Queue, threshold: number, limit: number): tf.Tensor {
  const [corners, groups, isCandidate] = [queue.boxes, queue.groups, queue.isCandidate].map((x) =>
    x.dataSync(),
  );
  const [images, count] = queue.groups.shape as number[];
  const isKept = new Uint8Array(images * count);
  for (let start = 0; start < isKept.length; start += count) {
    const kept: number[] = [];
    for (let box = start; box < start + count && kept.length < limit; box++) {
      const suppresses = (other: number): boolean =>
        groups[other] === groups[box] && iouOf(corners, other, box) > threshold;
      if (!isCandidate[box] || kept.some(suppresses)) continue;
      kept.push(box);
      isKept[box] = 1;
    }
  }
  return tf.tensor(isKept, [images, count], 'bool');
}

/** bool [N, A]: which boxes are kept. Only the first `limit` of an image can be relied on. */
function suppress(queue: Queue, threshold: number, limit: number): tf.Tensor {
  return hasKernel(KERNELS.suppress)
    ? runKernel(KERNELS.suppress, queue, { threshold, limit })
    : suppressOnHost(queue, threshold, limit);
}

/** int32 [N, maxOutputs]: one more than each kept box's index, and then zeros. */
function keptNumbers(boxes: tf.Tensor, scores: tf.Tensor, options: SuppressionOptions): tf.Tensor {
  const { iouThreshold, maxOutputs, groups } = options;
  const [images, count] = scores.shape as number[];
  if (scores.size === 0) return tf.zeros([images, maxOutputs], 'int32');
  const order = topIndices(scores, count);
  const queue = {
    boxes: gatherRows(boxes, order),
    groups: groups ? gatherRows(groups, order) : tf.zeros(scores.shape, 'int32'),
    isCandidate: tf.greater(gatherRows(scores, order), -Infinity),
  };
  const isKept = suppress(queue, Math.fround(iouThreshold), maxOutputs);
  const turns = topIndices(tf.cast(isKept, 'float32'), maxOutputs);
  const numbers = tf.mul(tf.add(order, tf.scalar(1, 'int32')), tf.cast(isKept, 'int32'));
  const spare = tf.zeros([images, maxOutputs - turns.shape[1]], 'int32');
  return tf.concat([gatherRows(numbers, turns), spare], 1);
}

/**
 * Greedy non-maximum suppression of `boxes` [N, A, 4], as torchvision's `nms` and `batched_nms`.
 * Boxes take their turn by `scores` [N, A], the earlier of equals first. A score of −Infinity or
 * NaN marks padding, which is never kept.
 */
export function nonMaxSuppression(
  boxes: tf.Tensor,
  scores: tf.Tensor,
  options: SuppressionOptions,
): KeptBoxes {
  const { iouThreshold, maxOutputs, groups } = options;
  checkTensor('The scores of nonMaxSuppression', scores, 'float32', ['N', 'A']);
  checkTensor('The boxes of nonMaxSuppression', boxes, 'float32', [...scores.shape, 4]);
  if (groups) checkTensor('The groups of nonMaxSuppression', groups, 'int32', scores.shape);
  checkCount('maxOutputs', maxOutputs);
  tf.util.assert(
    iouThreshold >= 0 && iouThreshold <= 1,
    () => `iouThreshold must be from 0 to 1, not ${iouThreshold}.`,
  );
  return tf.tidy(() => {
    const numbers = untaped(() => keptNumbers(boxes, scores, options));
    const valid = tf.greater<tf.Tensor2D>(numbers, tf.scalar(0, 'int32'));
    return { indices: tf.sub<tf.Tensor2D>(numbers, tf.cast(valid, 'int32')), valid };
  });
}
