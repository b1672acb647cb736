import type { Random } from '@oodseg/core';

const FEISTEL_ROUNDS = 6;

/** What stands at one position of a run, and how many of its kind came before it. */
export interface Slot {
  readonly isNegative: boolean;
  readonly turn: number;
}

/** Spaces whole negatives evenly, so that their count in any batch is within one of its share. */
export function slotAt(position: number, negativeShare: number): Slot {
  const negativesBefore = Math.floor(position * negativeShare);
  const isNegative = Math.floor((position + 1) * negativeShare) > negativesBefore;
  return { isNegative, turn: isNegative ? negativesBefore : position - negativesBefore };
}

/**
 * The item for `turn` when `count` items are gone through again and again, in a new order each
 * epoch. The order is a Feistel cipher keyed by `random`, so a million negatives need no table.
 */
export function shuffledIndex(turn: number, count: number, random: Random): number {
  const epoch = Math.floor(turn / count);
  const side = Math.ceil(Math.sqrt(count));
  let index = turn % count;
  // The cipher permutes a square; repeating it until the index is in range permutes the range.
  do {
    for (let round = 0; round < FEISTEL_ROUNDS; round++) {
      const [high, low] = [Math.floor(index / side), index % side];
      index = low * side + ((high + random.fork(epoch, round, low).integer(side)) % side);
    }
  } while (index >= count);
  return index;
}
