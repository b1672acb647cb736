import * as tf from '@tensorflow/tfjs-core';
import { InputError } from '@oodseg/core';
import { gatherRows, topIndices, uniformNoise, type Seed } from '@oodseg/ops';
import type { Matches } from './matching.js';

/** Options of {@link sampleMatches}. */
export interface SamplingOptions {
  /** Of each image. */
  readonly count: number;
  /** At most this share of `count` is positive. Negatives fill the rest. */
  readonly positiveShare: number;
  readonly seed: Seed;
}

/** S boxes of each image, positives first. */
export type BoxSample = {
  /** int32 N×S. */
  readonly indices: tf.Tensor2D;
  /** N×S: 1 for a sampled box, and 0 for padding, where an image has too few. */
  readonly weights: tf.Tensor2D;
  /** N×S: 1 for a positive one. */
  readonly positive: tf.Tensor2D;
};

/** The most positives that a sample can hold. */
export function positiveLimit({ count, positiveShare }: Omit<SamplingOptions, 'seed'>): number {
  const limit = Math.floor(count * positiveShare);
  if (!Number.isInteger(count) || !(limit >= 1 && limit <= count)) {
    throw new InputError(
      `A sample of count ${count} and positiveShare ${positiveShare} cannot be drawn: give a whole count, and a share up to 1 that leaves room for a positive.`,
    );
  }
  return limit;
}

/** A uniform draw without replacement of up to `count` boxes of each image. */
export function sampleMatches(matches: Matches, options: SamplingOptions): BoxSample {
  const limit = positiveLimit(options);
  return tf.tidy(() => {
    const { shape } = matches.positive;
    const count = Math.min(options.count, shape[1]);
    const lots = tf.add(uniformNoise(shape, options.seed), 1);
    const [positive, negative] = [matches.positive, matches.negative].map((isMember) =>
      tf.cast(isMember, 'float32'),
    );
    const draw = (members: tf.Tensor2D): tf.Tensor2D => topIndices(tf.mul(members, lots), count);
    const positives = tf.minimum(tf.sum(positive, 1, true), limit);
    const isPositive = tf.less<tf.Tensor2D>(tf.range(0, count), positives);
    // Negatives fill the slots from the back, so those left out are the last drawn.
    const negatives = tf.reverse(draw(negative), 1);
    const chosen = tf.cast(isPositive, 'float32');
    return {
      indices: tf.where(isPositive, draw(positive), negatives),
      weights: tf.maximum<tf.Tensor2D>(chosen, gatherRows(negative, negatives)),
      positive: chosen,
    };
  });
}
