import * as tf from '@tensorflow/tfjs-core';
import { hasKernel, KERNELS, runKernel } from '../kernels.js';
import { checkCount, checkTensor } from './checks.js';
import { untaped } from '../untaped.js';

const LARGEST_FLOAT = 3.4028234663852886e38;

/**
 * Where the `k` highest of each row of `scores` [N, A] are, as int32 [N, min(k, A)], highest first.
 * Of equal scores the earlier comes first. NaN counts as −Infinity.
 */
export function topIndices(scores: tf.Tensor, k: number): tf.Tensor2D {
  checkTensor('The scores of topIndices', scores, 'float32', ['N', 'A']);
  checkCount('The k of topIndices', k);
  const [images, length] = scores.shape as number[];
  const count = Math.min(k, length);
  if (scores.size === 0) return tf.zeros([images, count], 'int32');
  return untaped(() => {
    if (hasKernel(KERNELS.topIndices)) return runKernel(KERNELS.topIndices, { scores }, { count });
    // tfjs compares by subtraction, which puts equal infinities in no order.
    const numbers = tf.where(tf.equal(scores, scores), scores, -LARGEST_FLOAT);
    const finite = tf.clipByValue(numbers, -LARGEST_FLOAT, LARGEST_FLOAT);
    return tf.topk(finite as tf.Tensor2D, count).indices;
  });
}
