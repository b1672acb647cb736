import * as tf from '@tensorflow/tfjs-core';

/** Throws unless `x` has this dtype and shape. A name stands for an axis of any length. */
export function checkTensor(
  what: string,
  x: tf.Tensor,
  dtype: tf.DataType,
  shape: readonly (number | string)[],
): void {
  const fits = (length: number | string, axis: number): boolean =>
    typeof length === 'string' || x.shape[axis] === length;
  tf.util.assert(
    x.dtype === dtype && x.rank === shape.length && shape.every(fits),
    () => `${what} must be ${dtype} [${shape.join(', ')}], not ${x.dtype} [${x.shape.join(', ')}].`,
  );
}

/** Throws unless `value` is 1, 2, 3, … */
export function checkCount(what: string, value: number): void {
  tf.util.assert(
    Number.isInteger(value) && value > 0,
    () => `${what} must be a positive whole number, not ${value}.`,
  );
}
