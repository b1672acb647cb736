import * as tf from '@tensorflow/tfjs-core';
import { InputError } from '@oodseg/core';
import { untaped } from '@oodseg/ops';
import { checkChannels, winnerMask } from './arithmetic.js';

/** The neighbour whose distance is the score, by default. */
export const KNN_NEIGHBOUR = 3;

/** Pixels meet the bank in pieces of at most this many similarities (64 MB). */
const MAX_SIMILARITIES = 2 ** 24;
const MAX_GROUP = 64;
/** Lowers a cosine below any other. */
const PENALTY = 4;

function unitRows(rows: tf.Tensor2D): tf.Tensor2D {
  return tf.div(rows, tf.sqrt(tf.maximum(tf.sum(tf.square(rows), 1, true), 1e-24)));
}

/** The columns of each row's `k` greatest cosines, greatest first. */
function greatest(cosines: tf.Tensor2D, k: number): tf.Tensor1D[] {
  let left = cosines;
  return Array.from({ length: k }, (_, rank) => {
    if (rank > 0) left = tf.sub(left, tf.mul(winnerMask(left), PENALTY));
    return tf.argMax<tf.Tensor1D>(left, 1);
  });
}

/**
 * The index in `bank` of each row's `k`-th nearest. The k nearest lie within the k groups of the
 * bank that have the nearest members, so all the cosines are passed over only once.
 */
function kthNearest(rows: tf.Tensor2D, bank: tf.Tensor2D, k: number): tf.Tensor1D {
  const [count, size] = [rows.shape[0], bank.shape[0]];
  const cosines = tf.matMul<tf.Tensor2D>(rows, bank, false, true);
  let group = MAX_GROUP;
  while (size % group !== 0 || size / group < k) group--;
  const whole = (value: number): tf.Scalar => tf.scalar(value, 'int32');
  const starts = (step: number): tf.Tensor1D => tf.range(0, count * step, step, 'int32');

  const groups = tf.reshape(cosines, [-1, group]);
  const best = tf.stack(greatest(tf.reshape(tf.max(groups, 1), [count, -1]), k), 1);
  const members = tf.gather(groups, tf.add(best, tf.expandDims(starts(size / group), 1)));
  const place = greatest(tf.reshape(members, [count, -1]), k)[k - 1];
  const rank = tf.floorDiv(place, whole(group));
  const itsGroup = tf.gather(tf.reshape(best, [-1]), tf.add(starts(k), rank));
  return tf.add(tf.mul(tf.sub(itsGroup, rank), whole(group)), place);
}

/**
 * The distance from each L2-normalised feature to its `k`-th nearest (by default the third) in
 * `bank` (Sun et al. 2022): N×h×w×F features and B×F inlier features to N×h×w, from 0 to 2. The
 * search is exact, and is quickest where B is a multiple of 64.
 */
export function knnScore(features: tf.Tensor4D, bank: tf.Tensor2D, k = KNN_NEIGHBOUR): tf.Tensor3D {
  const [count, height, width, channels] = features.shape;
  const [size] = bank.shape;
  checkChannels(features, bank.shape[1], 'features like those in the bank');
  if (!Number.isInteger(k) || k < 1 || k > size) {
    throw new InputError(`k is ${k}: give a whole number from 1 to the bank's size, ${size}.`);
  }
  return tf.tidy(() => {
    const [rows, units] = [unitRows(tf.reshape(features, [-1, channels])), unitRows(bank)];
    const [pixels] = rows.shape;
    const step = Math.ceil(MAX_SIMILARITIES / size);
    const neighbours = untaped(() => {
      const pieces = Array.from({ length: Math.ceil(pixels / step) }, (_, piece) => {
        const [start, length] = [piece * step, Math.min(step, pixels - piece * step)];
        return tf.tidy(() => kthNearest(tf.slice(rows, start, length), units, k));
      });
      return tf.gather(units, tf.concat(pieces));
    });
    const squared = tf.sum(tf.square(tf.sub(rows, neighbours)), 1);
    return tf.reshape<tf.Rank.R3>(tf.sqrt(tf.maximum(squared, 1e-24)), [count, height, width]);
  });
}
