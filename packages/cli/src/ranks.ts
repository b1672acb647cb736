import { availableParallelism, cpus } from 'node:os';
import { joinRanks, type Ranks } from '@oodseg/train/ranks';
import { oneLine } from './errors.js';
import { note, silenceProgress } from './progress.js';

/** The ranks of this job. From here on, only rank 0 shows notes and progress. */
export async function commandRanks(): Promise<Ranks> {
  const ranks = await joinRanks();
  if (ranks.rank > 0) silenceProgress();
  return ranks;
}

/** Says so if the launcher has left this rank one core of many, as mpirun does with two ranks. */
export function noteNarrowBinding({ size }: Ranks): void {
  if (size === 1 || availableParallelism() > 1 || cpus().length <= size) return;
  note('Each rank is bound to one core: give mpirun --bind-to none, or srun more --cpus-per-task.');
}

/** Prints a command's results on stdout and their notes on stderr, once for the whole job. */
export async function printResults(text: string, notes: readonly string[]): Promise<void> {
  for (const line of notes) note(oneLine(line));
  if ((await commandRanks()).rank === 0) console.log(text);
}
