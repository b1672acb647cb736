import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { keyOfText, randomBits, uniformValues } from '../hash.js';

/** tfjs-layers does not export this type. */
export type Initializer = ReturnType<typeof tfl.initializers.ones>;

const TABLE_BITS = 16;
let table: Float32Array | undefined;

/** Standard normal values in opposite pairs, so that their mean is exactly zero. */
function normalTable(): Float32Array {
  const values = uniformValues(2 ** TABLE_BITS, 1);
  for (let at = 0; at < values.length; at += 2) {
    values[at] = Math.sqrt(-2 * Math.log(1 - values[at])) * Math.cos(2 * Math.PI * values[at + 1]);
    values[at + 1] = -values[at];
  }
  return values;
}

/** A logarithm and a cosine for each of a backbone's millions of weights would slow start-up. */
function normalValues(count: number, deviation: number, key: number): Float32Array {
  const normals = (table ??= normalTable());
  const values = new Float32Array(count);
  for (let index = 0; index < count; index++) {
    values[index] = deviation * normals[randomBits(key, index) >>> (32 - TABLE_BITS)];
  }
  return values;
}

/** Fills a filter or matrix of [..., out] from N(0, 2 / inputs of one output), depending on `stream` alone. */
export function kaimingNormal(stream: string): Initializer {
  // The base class of initialisers is not exported either, so this adapts an instance.
  return Object.assign(tfl.initializers.zeros(), {
    apply(shape: number[]): tf.Tensor {
      const count = tf.util.sizeFromShape(shape);
      const deviation = Math.sqrt((2 * shape[shape.length - 1]) / count);
      return tf.tensor(normalValues(count, deviation, keyOfText(stream)), shape);
    },
  });
}
