import type { Ranks } from '../ranks/index.js';

/** By default, checkpoints fall on multiples of this. */
const USUAL_STEPS = 100;
/** And only after training for this many times as long as the last one took to write. */
const WORK_PER_SAVE = 30;
/** But no later than this after the last, however slow the steps are or the disk once was. */
const MOST_MILLISECONDS = 15 * 60_000;

/** Says when a run saves. */
export interface CheckpointPace {
  /** The same on every rank. All ask at the same point. */
  isDue(step: number): Promise<boolean>;
  /** Runs `save`, and notes how long it took. */
  timing(save: () => Promise<void>): Promise<void>;
}

/**
 * Every `every` steps. Without that number, saving takes about a thirtieth of the run at most: a GPU
 * does a hundred steps in about the time that writing them takes.
 */
export function checkpointPace(every: number | undefined, ranks: Ranks): CheckpointPace {
  let [notBefore, notAfter] = [0, performance.now() + MOST_MILLISECONDS];
  return {
    async isDue(step) {
      if (every !== undefined) return step % every === 0;
      const now = performance.now();
      const isDueHere = now >= notAfter || (step % USUAL_STEPS === 0 && now >= notBefore);
      return (await ranks.gather(isDueHere))[0];
    },
    async timing(save) {
      const start = performance.now();
      await save();
      const end = performance.now();
      [notBefore, notAfter] = [end + WORK_PER_SAVE * (end - start), end + MOST_MILLISECONDS];
    },
  };
}
