import { joinRanks, type Ranks } from '@oodseg/train/ranks';
import { oneLine } from './errors.js';
import { note, silenceProgress } from './progress.js';

/** The ranks of this job. From here on, only rank 0 shows notes and progress. */
export async function commandRanks(): Promise<Ranks> {
  const ranks = await joinRanks();
  if (ranks.rank > 0) silenceProgress();
  return ranks;
}

/** Prints a command's results on stdout and their notes on stderr, once for the whole job. */
export async function printResults(text: string, notes: readonly string[]): Promise<void> {
  for (const line of notes) note(oneLine(line));
  if ((await commandRanks()).rank === 0) console.log(text);
}
