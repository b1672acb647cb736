import { InputError } from '@oodseg/core';

/**
 * The class weights of Hammam et al. 2023, w_c = 1 − N_c/ΣN, from the pixels of each class in the
 * training data. With fewer than two classes present all are 1, since 0 would switch the loss off.
 */
export function classWeights(pixelCounts: ArrayLike<number>): number[] {
  const counts = Array.from(pixelCounts);
  if (!counts.every((count) => Number.isFinite(count) && count >= 0)) {
    throw new InputError(
      `pixelCounts is [${counts.join(', ')}]: give a finite count of 0 or more for each class.`,
    );
  }
  const total = counts.reduce((sum, count) => sum + count, 0);
  const present = counts.filter((count) => count > 0).length;
  return counts.map((count) => (present < 2 ? 1 : 1 - count / total));
}
