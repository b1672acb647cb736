import { resizeLabels, type Mask } from '@oodseg/core';
import type { Patches } from './patches.js';

/** The features of the patches whose centres are in `mask`. */
export function featuresIn(patches: Patches, mask: Mask): Float32Array[] {
  const { data } = resizeLabels(mask, patches);
  const length = patches.features.length / data.length;
  return [...data].flatMap((isInside, at) =>
    isInside ? [patches.features.subarray(at * length, (at + 1) * length)] : [],
  );
}

/** The cosine of two unit vectors. */
function cosine(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

/** The unit vector along the mean of `vectors`. */
export function meanDirection(vectors: readonly Float32Array[]): Float32Array {
  const total = new Float32Array(vectors[0].length);
  for (const vector of vectors) vector.forEach((value, at) => (total[at] += value));
  const length = Math.hypot(...total);
  return total.map((value) => value / length);
}

/** The `count` examples whose vectors are most like `vector`, without `vector` itself. */
export function nearest<Example extends { readonly vector: Float32Array }>(
  examples: readonly Example[],
  vector: Float32Array,
  count: number,
): Example[] {
  return examples
    .filter((example) => example.vector !== vector)
    .map((example) => ({ example, likeness: cosine(vector, example.vector) }))
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, count)
    .map(({ example }) => example);
}
