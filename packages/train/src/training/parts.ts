// How a batch is split between ranks, and between the passes of one rank.
import { InputError } from '@oodseg/core';
import type { Batch, BatchRequest } from '@oodseg/data-pasting';
import type { Ranks } from '../ranks/index.js';

/** Consecutive crops of a batch that go through the model together. */
export type Part = NonNullable<BatchRequest['part']>;

/**
 * This rank's `accumulate` parts of each batch. All ranks' parts are as equal as they can be, and
 * depend only on their number: two ranks take the same parts as one that accumulates two.
 */
export function partsOf(
  { batchSize, accumulate }: { batchSize: number; accumulate: number },
  { rank, size }: Pick<Ranks, 'rank' | 'size'>,
): Part[] {
  const total = size * accumulate;
  if (total > batchSize) {
    const remedy = size > 1 ? 'use fewer ranks or a lower --accumulate' : 'lower --accumulate';
    throw new InputError(
      `A batch of ${batchSize} crops cannot be split into ${total} parts: ${remedy}, or raise --batch-size, which counts the crops of all parts.`,
    );
  }
  const startOf = (part: number): number => Math.floor((part * batchSize) / total);
  return Array.from({ length: accumulate }, (_, pass) => {
    const part = rank * accumulate + pass;
    return { start: startOf(part), count: startOf(part + 1) - startOf(part) };
  });
}

/** Whether `parts` are anything but one whole batch. Refuses those that cannot add up to one. */
export function isSplitBatch(parts: readonly Batch[], { size }: Ranks): boolean {
  const crops = parts.reduce((sum, { count }) => sum + count, 0);
  const sizes = parts.map(({ count, within }) => within?.batchSize ?? count);
  const fits = (batchSize: number): boolean =>
    size === 1 ? crops === batchSize : crops < batchSize;
  if (parts.length > 0 && sizes.every(fits)) return size > 1 || parts.length > 1;
  throw new InputError(
    'The batches of a step are not the parts of one: make each with the part option of mixedBatch, and each crop once.',
  );
}
