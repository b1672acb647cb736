import * as tf from '@tensorflow/tfjs-core';

/** A value for each spatial axis. */
export type Pair = readonly [y: number, x: number];

/** Pixels added on each side of a map. */
export type Pads = readonly [top: number, bottom: number, left: number, right: number];

/**
 * - `'symmetric'`: half the window on each side, as PyTorch models pad.
 * - `'same'`: TensorFlow's rule, which puts an odd pixel at the bottom and right.
 * - `'valid'`: none.
 * - A number for all four sides, a pair for both sides of each axis, or all four.
 */
export type Padding = 'symmetric' | 'same' | 'valid' | number | Pair | Pads;

/** How a window slides over a map. `window` includes the gaps that dilation leaves. */
export interface Sliding {
  readonly window: Pair;
  readonly strides: Pair;
}

/** Both axes' values of the option `name`, which must be positive whole numbers. */
export function toPair(name: string, value: number | Pair): [number, number] {
  const pair = typeof value === 'number' ? [value, value] : value;
  tf.util.assert(
    pair.length === 2 && pair.every((entry) => Number.isInteger(entry) && entry > 0),
    () => `${name} must be a positive whole number or a pair of them, not ${String(value)}.`,
  );
  return [pair[0], pair[1]];
}

/** The height and width of a float32 NHWC tensor; anything else is an error that names `op`. */
export function spatialSize(op: string, x: tf.Tensor): Pair {
  tf.util.assert(
    x.rank === 4 && x.dtype === 'float32',
    () => `${op} takes float32 [batch, height, width, channels], not ${x.dtype} [${x.shape}].`,
  );
  const [, height, width] = x.shape as number[];
  return [height, width];
}

/** The span of a kernel whose taps are `dilations` apart. */
export function dilatedWindow(kernel: Pair, dilations: Pair): Pair {
  return [(kernel[0] - 1) * dilations[0] + 1, (kernel[1] - 1) * dilations[1] + 1];
}

function axisPads(padding: Padding, axis: number, size: number, sliding: Sliding): Pair {
  const window = sliding.window[axis];
  const stride = sliding.strides[axis];
  if (padding === 'valid') return [0, 0];
  if (padding === 'symmetric') return [Math.floor(window / 2), Math.floor(window / 2)];
  if (padding === 'same') {
    const total = Math.max((Math.ceil(size / stride) - 1) * stride + window - size, 0);
    return [Math.floor(total / 2), Math.ceil(total / 2)];
  }
  const sides = typeof padding === 'number' ? [padding, padding] : padding;
  tf.util.assert(
    [2, 4].includes(sides.length) && sides.every((side) => Number.isInteger(side) && side >= 0),
    () => `padding must be symmetric, same, valid, or 1, 2 or 4 whole numbers, not ${padding}.`,
  );
  return sides.length === 2 ? [sides[axis], sides[axis]] : [sides[2 * axis], sides[2 * axis + 1]];
}

/** The four pads that `padding` stands for on a map of `size`. */
export function resolvePads(padding: Padding, size: Pair, sliding: Sliding): Pads {
  return [...axisPads(padding, 0, size[0], sliding), ...axisPads(padding, 1, size[1], sliding)];
}

/** How many positions the window takes along one axis. */
export function outputLength(
  padding: Padding,
  axis: 0 | 1,
  size: number,
  sliding: Sliding,
): number {
  const [before, after] = axisPads(padding, axis, size, sliding);
  return Math.floor((size + before + after - sliding.window[axis]) / sliding.strides[axis]) + 1;
}

/** As `resolvePads`, for an op that is about to run: its window must fit the padded map. */
export function padsFor(op: string, x: tf.Tensor, padding: Padding, sliding: Sliding): Pads {
  const size = spatialSize(op, x);
  const pads = resolvePads(padding, size, sliding);
  tf.util.assert(
    outputLength(pads, 0, size[0], sliding) > 0 && outputLength(pads, 1, size[1], sliding) > 0,
    () =>
      `${op}: a window of [${sliding.window}] does not fit a map of [${size}]; ` +
      'use a larger input or more padding.',
  );
  return pads;
}

/** `x` with `value` around it; `x` itself where there is nothing to add. */
export function padMap(x: tf.Tensor4D, pads: Pads, value = 0): tf.Tensor4D {
  if (pads.every((side) => side === 0)) return x;
  const [top, bottom, left, right] = pads;
  // prettier-ignore
  return tf.pad(x, [[0, 0], [top, bottom], [left, right], [0, 0]], value);
}
