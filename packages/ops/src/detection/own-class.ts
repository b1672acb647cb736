import * as tf from '@tensorflow/tfjs-core';
import { gatherRows } from './rows.js';

/**
 * What a head says of each region for that region's own class: `values` [N, R, ..., K] and `classes`
 * (int32 [N, R], from 0 to K − 1) give [N, R, ...]. It has a gradient for `values`.
 */
export function ofOwnClass<T extends tf.Tensor>(values: tf.Tensor, classes: tf.Tensor): T {
  return tf.tidy(() => {
    const rows = tf.reshape(values, [classes.size, -1, values.shape[values.rank - 1]]);
    const own = gatherRows(tf.transpose(rows, [0, 2, 1]), tf.reshape(classes, [-1, 1]));
    return tf.reshape(own, values.shape.slice(0, -1)) as T;
  });
}
