import { keyOfText, randomBits, uniformValues } from '../hash.js';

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

/**
 * `count` values from N(0, 2 / fanIn) that depend on `stream` alone. They are drawn from a table,
 * since a logarithm and a cosine for each of a backbone's millions of weights would slow start-up.
 */
export function kaimingNormal(count: number, fanIn: number, stream: string): Float32Array {
  const normals = (table ??= normalTable());
  const key = keyOfText(stream);
  const deviation = Math.sqrt(2 / fanIn);
  const values = new Float32Array(count);
  for (let index = 0; index < count; index++) {
    values[index] = deviation * normals[randomBits(key, index) >>> (32 - TABLE_BITS)];
  }
  return values;
}
