import * as tf from '@tensorflow/tfjs-core';
import { hasKernel, KERNELS, runKernel } from '../kernels.js';
import { checkTensor } from './checks.js';

/** `indices` [N, k] as (image, index) pairs. */
function withImages(indices: tf.Tensor): tf.Tensor {
  const images = tf.expandDims(tf.range(0, indices.shape[0], 1, 'int32'), 1);
  return tf.stack([tf.add(tf.zerosLike(indices), images), indices], 2);
}

/** Adds each of `rows` [N, k, ...] to the row of zeros of `shape` that `indices` [N, k] names. */
function scatterRows(rows: tf.Tensor, indices: tf.Tensor, shape: number[]): tf.Tensor {
  return tf.scatterND(withImages(indices), rows, shape);
}

/**
 * The rows of each image that `indices` (int32 [N, k], from 0 to A − 1) names: `values`
 * [N, A, ...] of any dtype gives [N, k, ...]. It has a gradient for `values`.
 */
export function gatherRows<T extends tf.Tensor = tf.Tensor>(
  values: tf.Tensor,
  indices: tf.Tensor,
): T {
  checkTensor('The indices of gatherRows', indices, 'int32', [values.shape[0], 'k']);
  // tfjs's batched `gather` is wrong on wasm, and its gradient takes a pass over `dy` for each row.
  return tf.customGrad((...args) => {
    (args[1] as tf.GradSaveFunc)([indices]);
    return {
      value: hasKernel(KERNELS.gatherRows)
        ? runKernel<T>(KERNELS.gatherRows, { values, indices })
        : (tf.gatherND(values, withImages(indices)) as T),
      gradFunc: (dy: T, [saved]) => scatterRows(dy, saved, values.shape),
    };
  })(values);
}

/** Σ term(indices, weights) over the last axis, with one term in memory at a time. */
function sumOverTaps(
  [indices, weights]: tf.Tensor[],
  term: (indices: tf.Tensor, weights: tf.Tensor) => tf.Tensor,
): tf.Tensor {
  const tapWeights = tf.split(weights, weights.shape[2] as number, 2);
  return tf.unstack(indices, 2).reduce((total, tapIndices, tap) => {
    const sum = tf.tidy(() => tf.add(total, term(tapIndices, tapWeights[tap])));
    total.dispose();
    return sum;
  }, tf.scalar(0));
}

/**
 * Weighted sums of rows: y[n, m] = Σₜ weights[n, m, t] · values[n, indices[n, m, t]], for `values`
 * [N, A, C]. It has a gradient for `values`.
 */
export function mixRows(values: tf.Tensor, indices: tf.Tensor, weights: tf.Tensor): tf.Tensor {
  const { shape } = values;
  const isNative = hasKernel(KERNELS.mixRows);
  return tf.customGrad((...args) => {
    (args[1] as tf.GradSaveFunc)([indices, weights]);
    return {
      value: isNative
        ? runKernel<tf.Tensor>(KERNELS.mixRows, { values, indices, weights })
        : sumOverTaps([indices, weights], (at, weight) => tf.mul(gatherRows(values, at), weight)),
      gradFunc: (dy: tf.Tensor, saved) =>
        isNative
          ? runKernel(KERNELS.mixRowsGrad, { dy, indices: saved[0], weights: saved[1] }, { shape })
          : sumOverTaps(saved, (at, weight) => scatterRows(tf.mul(dy, weight), at, shape)),
    };
  })(values);
}
