import * as tf from '@tensorflow/tfjs-core';
import { hasKernel, KERNELS, runKernel } from '../kernels.js';

/** Options of `attention`. */
export interface AttentionOptions {
  /** Each head takes d = C / `heads` neighbouring channels. */
  readonly heads: number;
}

const SWAP = [0, 2, 1, 3];

/**
 * Multi-head attention (Vaswani et al. 2017) without projections: softmax(QKᵀ / √d) V for each
 * head, joined again. `queries` and the result are [N, T, C]; `keys` and `values` are [N, S, C].
 */
export function attention(
  queries: tf.Tensor3D,
  keys: tf.Tensor3D,
  values: tf.Tensor3D,
  { heads }: AttentionOptions,
): tf.Tensor3D {
  const [count, , width] = queries.shape;
  tf.util.assert(
    queries.rank === 3 &&
      [keys, values].every(({ shape }) =>
        tf.util.arraysEqual(shape, [count, keys.shape[1], width]),
      ),
    () =>
      `attention: queries [${queries.shape}] must be [N, T, C], ` +
      `and keys [${keys.shape}] and values [${values.shape}] both [N, S, C].`,
  );
  tf.util.assert(
    Number.isInteger(heads) && heads > 0 && width % heads === 0,
    () => `attention: heads (${heads}) must be a positive divisor of the channels (${width}).`,
  );
  if (hasKernel(KERNELS.attention)) {
    return runKernel(KERNELS.attention, { queries, keys, values }, { heads });
  }
  return tf.tidy(() => {
    const [q, k, v] = [queries, keys, values].map((x) => splitHeads(x, heads));
    return joinHeads(tf.matMul(attentionWeights(q, k), v), heads);
  });
}

/** [N, T, heads · d] to [N · heads, T, d]. */
function splitHeads(x: tf.Tensor, heads: number): tf.Tensor3D {
  const [count, tokens, width] = x.shape;
  const byHead = tf.transpose(tf.reshape(x, [count, tokens, heads, width / heads]), SWAP);
  return tf.reshape(byHead, [count * heads, tokens, width / heads]);
}

function joinHeads(x: tf.Tensor, heads: number): tf.Tensor3D {
  const [rows, tokens, depth] = x.shape;
  const byToken = tf.transpose(tf.reshape(x, [rows / heads, heads, tokens, depth]), SWAP);
  return tf.reshape(byToken, [rows / heads, tokens, heads * depth]);
}

function attentionWeights(q: tf.Tensor3D, k: tf.Tensor3D): tf.Tensor3D {
  return tf.softmax(tf.matMul<tf.Tensor3D>(tf.mul(q, q.shape[2] ** -0.5), k, false, true));
}

// The weights are computed again, since the kernel may never have held all of them.
tf.registerGradient({
  kernelName: KERNELS.attention,
  inputsToSave: ['queries', 'keys', 'values'],
  outputsToSave: [true],
  gradFunc: (gradient, saved, attrs) => {
    const heads = attrs.heads as number;
    const [q, k, v, y, dy] = [...saved, gradient as tf.Tensor].map((x) => splitHeads(x, heads));
    const weights = attentionWeights(q, k);
    const dWeights = tf.matMul(dy, v, false, true);
    const dScores = tf.mul(weights, tf.sub(dWeights, tf.sum(tf.mul(dy, y), -1, true)));
    const scaled = (x: tf.Tensor): tf.Tensor => joinHeads(tf.mul(x, q.shape[2] ** -0.5), heads);
    return {
      queries: () => scaled(tf.matMul(dScores, k)),
      keys: () => scaled(tf.matMul(dScores, q, true, false)),
      values: () => joinHeads(tf.matMul(weights, dy, true, false), heads),
    };
  },
});
