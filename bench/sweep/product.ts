import * as tf from '@tensorflow/tfjs-core';
import { jit } from '@oodseg/backend';

const SIDE = 768;
const FACTORS = 4;

/** The multiply-adds of one call of {@link matrixProducts}. */
export const PRODUCT_MULTIPLY_ADDS = FACTORS * SIDE ** 3;

/** Large matrix products on the active backend: arithmetic as fast as it goes there. */
export function matrixProducts(): () => Promise<void> {
  const matrix = tf.tensor2d(new Float32Array(SIDE ** 2).fill(1 / SIDE), [SIDE, SIDE]);
  const power = jit((x: tf.Tensor) => {
    let product = x;
    for (let factor = 0; factor < FACTORS; factor++) product = tf.matMul(product, matrix);
    return tf.slice(product, 0, 1);
  });
  return async () => {
    const row = power(matrix);
    await row.data();
    row.dispose();
  };
}
