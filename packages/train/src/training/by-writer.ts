import type { Ranks } from '../ranks/index.js';

/** Runs `work` on rank 0 alone. Every rank waits for it, and gets its result. */
export async function byWriter<Result>(ranks: Ranks, work: () => Promise<Result>): Promise<Result> {
  const [result] = await ranks.gather(ranks.rank === 0 ? await work() : undefined);
  return result as Result;
}
