import type { Ranks } from '../src/ranks/index.js';

/** Runs `work` as each of `size` ranks, side by side in this thread. */
export function onRanks<T>(size: number, work: (ranks: Ranks) => Promise<T>): Promise<T[]> {
  let round: { rank: number; value: unknown; resolve(all: unknown[]): void }[] = [];

  function gather<Value>(rank: number, value: Value): Promise<Value[]> {
    return new Promise((resolve) => {
      round.push({
        rank,
        value: structuredClone(value),
        resolve: (all) => resolve(all as Value[]),
      });
      if (round.length < size) return;
      const all = round.sort((a, b) => a.rank - b.rank).map((arrival) => arrival.value);
      for (const arrival of round) arrival.resolve(structuredClone(all));
      round = [];
    });
  }

  const sum = (): Promise<void> => Promise.reject(new Error('These ranks only gather.'));
  return Promise.all(
    Array.from({ length: size }, (_, rank) =>
      work({ rank, size, sum, gather: (value) => gather(rank, value) }),
    ),
  );
}
