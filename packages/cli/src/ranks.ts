import { joinRanks, type Ranks } from '@oodseg/train/ranks';
import { silenceProgress } from './progress.js';

/** The ranks of this job. From here on, only rank 0 shows notes and progress. */
export async function commandRanks(): Promise<Ranks> {
  const ranks = await joinRanks();
  if (ranks.rank > 0) silenceProgress();
  return ranks;
}
