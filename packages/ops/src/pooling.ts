import * as tf from '@tensorflow/tfjs-core';
import { padMap, padsFor, toPair } from './geometry.js';
import type { Padding, Pads, Pair } from './geometry.js';
import { hasKernel, KERNELS, runKernel } from './kernels.js';

/** A pooling window and how it moves. */
export interface PoolOptions {
  readonly window: number | Pair;
  /** Default: the window, so that windows do not overlap. */
  readonly strides?: number | Pair;
  /** Default `'valid'`. */
  readonly padding?: Padding;
}

interface PoolAttrs {
  readonly window: [number, number];
  readonly strides: [number, number];
  readonly pads: Pads;
}

function poolAttrs(op: string, x: tf.Tensor4D, options: PoolOptions): PoolAttrs {
  const window = toPair('window', options.window);
  const strides = toPair('strides', options.strides ?? window);
  const pads = padsFor(op, x, options.padding ?? 'valid', { window, strides });
  return { window, strides, pads };
}

/**
 * The maximum of each window of [N, H, W, C]. Padding never wins; the first of equal values does.
 * The result is [N, H′, W′, C], with H′ = ⌊(H + pads − window) / stride⌋ + 1.
 */
export function maxPool(x: tf.Tensor4D, options: PoolOptions): tf.Tensor4D {
  const attrs = poolAttrs('maxPool', x, options);
  const { window, strides, pads } = attrs;
  tf.util.assert(
    pads.every((side, index) => side < window[index >> 1]),
    () => `maxPool: padding of [${pads}] must be smaller than the window, [${window}].`,
  );
  if (hasKernel(KERNELS.maxPool)) return runKernel(KERNELS.maxPool, { x }, attrs);
  return tf.tidy(() => tf.maxPool(padMap(x, pads, -Infinity), window, strides, 'valid'));
}

tf.registerGradient({
  kernelName: KERNELS.maxPool,
  inputsToSave: ['x'],
  gradFunc: (dy, [x], attrs) => ({
    x: () => runKernel(KERNELS.maxPoolGrad, { x, dy: dy as tf.Tensor }, attrs),
  }),
});

/**
 * The mean of each window of [N, H, W, C]. Padding counts as zeros, as it does in PyTorch. The
 * result is [N, H′, W′, C], with H′ = ⌊(H + pads − window) / stride⌋ + 1.
 */
export function avgPool(x: tf.Tensor4D, options: PoolOptions): tf.Tensor4D {
  const { window, strides, pads } = poolAttrs('avgPool', x, options);
  return tf.tidy(() => tf.avgPool(padMap(x, pads), window, strides, 'valid'));
}
