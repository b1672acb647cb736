import * as tf from '@tensorflow/tfjs-core';
import { select, unary } from '../graph/index.js';
import { isNaN } from './elementwise.js';
import type { Lowering, Lowerings } from './lowering.js';
import { REDUCTIONS } from './reductions.js';

/** A sum of magnitudes is NaN exactly when one of its terms is. */
function propagatingNaN(kernelName: string): Lowering {
  return ({ x }, attrs) => {
    const [extreme] = [REDUCTIONS[kernelName]({ x }, attrs) ?? []].flat();
    if (x.dtype !== 'float32') return extreme;
    const [total] = [REDUCTIONS[tf.Sum]({ x: unary('abs', x) }, attrs) ?? []].flat();
    return select(isNaN(total), total, extreme);
  };
}

function ignoringNaN(kernelName: string, loser: number): Lowering {
  return ({ x }, attrs) =>
    REDUCTIONS[kernelName]({ x: x.dtype === 'float32' ? select(isNaN(x), loser, x) : x }, attrs);
}

/**
 * tfjs's rules for NaN among extremes, which take these kernels three times as long. Ordinary
 * programs get them; `jit` leaves NaN to the runtime.
 */
export const NAN_EXACT: Readonly<Partial<Lowerings>> = {
  [tf.Max]: propagatingNaN(tf.Max),
  [tf.Min]: propagatingNaN(tf.Min),
  [tf.ArgMax]: ignoringNaN(tf.ArgMax, -Infinity),
  [tf.ArgMin]: ignoringNaN(tf.ArgMin, Infinity),
};
