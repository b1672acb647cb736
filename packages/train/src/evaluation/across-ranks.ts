import { PixelRanking } from '@oodseg/metrics';
import type { Ranks } from '../ranks/index.js';

/**
 * The ranking of all ranks' pixels, the same on each. It uses up `own`. A ranking can take tens of
 * megabytes, so they are sent one at a time.
 */
export async function rankingAcross(ranks: Ranks, own: PixelRanking): Promise<PixelRanking> {
  if (ranks.size === 1) return own;
  const { state } = own.release();
  const pooled = new PixelRanking({ capacity: state.steps.capacity });
  for (let sender = 0; sender < ranks.size; sender++) {
    const sent = await ranks.gather(sender === ranks.rank ? [state] : []);
    pooled.merge(PixelRanking.restore(sent[sender][0]));
  }
  return pooled;
}

/** The inverse of `shareOf`: every rank's share, back in one list. */
export async function gatherShares<T>(share: readonly T[], ranks: Ranks): Promise<T[]> {
  const shares = await ranks.gather(share);
  return shares.flat().map((_, at) => shares[at % ranks.size][Math.floor(at / ranks.size)]);
}
