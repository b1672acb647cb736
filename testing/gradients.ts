import * as tf from '@tensorflow/tfjs-core';
// tfjs-core's Node bundle registers no gradients; loading tfjs-layers does.
import '@tensorflow/tfjs-layers';

export type TensorFunction = (...inputs: tf.Tensor[]) => tf.Tensor;

/** Numbers in [-1, 1). `reference/golden/seeded.py` makes the same ones. */
export function seededValues(count: number, seed: number): Float32Array {
  const values = new Float32Array(count);
  const start = Math.imul(seed, 0x632be5ab);
  for (let index = 0; index < count; index++) {
    let word = (start + Math.imul(index + 1, 0x9e3779b9)) | 0;
    word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
    word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
    values[index] = (word >>> 8) / 2 ** 23 - 1;
  }
  return values;
}

export function seededTensor<T extends tf.Tensor>(shape: readonly number[], seed: number): T {
  return tf.tensor(seededValues(tf.util.sizeFromShape([...shape]), seed), [...shape]) as T;
}

function checkLengths(actual: ArrayLike<number>, expected: ArrayLike<number>): void {
  if (actual.length !== expected.length) {
    throw new Error(`Got ${actual.length} values where ${expected.length} were expected.`);
  }
}

/** max |actual − expected| over max(1, max |expected|); NaN if anything is NaN. */
export function scaledError(actual: ArrayLike<number>, expected: ArrayLike<number>): number {
  checkLengths(actual, expected);
  let error = 0;
  let scale = 1;
  for (let index = 0; index < expected.length; index++) {
    error = Math.max(error, Math.abs(actual[index] - expected[index]));
    scale = Math.max(scale, Math.abs(expected[index]));
  }
  return error / scale;
}

/** ‖actual − expected‖ / ‖expected‖ */
export function relativeError(actual: ArrayLike<number>, expected: ArrayLike<number>): number {
  checkLengths(actual, expected);
  let [error, norm] = [0, 0];
  for (let at = 0; at < expected.length; at++) {
    error += (actual[at] - expected[at]) ** 2;
    norm += expected[at] ** 2;
  }
  return error === 0 ? 0 : Math.sqrt(error / norm);
}

const PROJECTION_SEED = 99;

/** Σ y·w for fixed seeded w. Unlike a plain sum, its gradient tells the outputs apart. */
export function project(y: tf.Tensor): tf.Scalar {
  return tf.tidy(() => tf.sum(tf.mul(y, seededTensor(y.shape, PROJECTION_SEED))));
}

/** The gradient of `project(f(...inputs))` for each input, by backpropagation. */
export function analyticGradients(f: TensorFunction, inputs: tf.Tensor[]): tf.Tensor[] {
  return tf.grads((...xs: tf.Tensor[]) => project(f(...xs)))(inputs);
}

/** The same gradients by central differences: two calls of `f` for each input element. */
function numericGradients(f: TensorFunction, inputs: tf.Tensor[], step = 1e-3): Float32Array[] {
  return inputs.map((input, position) => {
    const values = Float32Array.from(input.dataSync());
    const outputAt = (index: number, offset: number): Float32Array =>
      tf.tidy(() => {
        const moved = tf.tensor(values.with(index, values[index] + offset), input.shape);
        return f(...inputs.with(position, moved)).dataSync<'float32'>();
      });
    return values.map((_, index) => {
      const above = outputAt(index, step);
      const below = outputAt(index, -step);
      // Subtracting before summing keeps the untouched outputs' rounding out of the result.
      const weights = seededValues(above.length, PROJECTION_SEED);
      return weights.reduce((sum, w, at) => sum + w * (above[at] - below[at]), 0) / (2 * step);
    });
  });
}

/** The worst `scaledError` between backpropagation and central differences, over all inputs. */
export function gradientError(f: TensorFunction, inputs: tf.Tensor[], step?: number): number {
  const numeric = numericGradients(f, inputs, step);
  return tf.tidy(() => {
    const analytic = analyticGradients(f, inputs);
    return Math.max(...analytic.map((grad, at) => scaledError(grad.dataSync(), numeric[at])));
  });
}
