import type { Ranks } from '../ranks/index.js';

/** By default, checkpoints fall on multiples of this. */
const USUAL_STEPS = 100;
/** And only after training for this many times as long as the last one took to write. */
const WORK_PER_SAVE = 30;

/** Says when a run saves. */
export interface CheckpointPace {
  /** The same on every rank. All ask at the same point. */
  isDue(step: number): Promise<boolean>;
  /** Runs `save`, and notes how long it took. */
  timing(save: () => Promise<void>): Promise<void>;
}

/**
 * Every `every` steps. Without that number, saving takes at most a thirtieth of the run: a GPU does
 * a hundred steps in about the time that writing them takes.
 */
export function checkpointPace(every: number | undefined, ranks: Ranks): CheckpointPace {
  let notBefore = 0;
  return {
    async isDue(step) {
      if (step % (every ?? USUAL_STEPS) !== 0) return false;
      return every !== undefined || (await ranks.gather(performance.now() >= notBefore))[0];
    },
    async timing(save) {
      const start = performance.now();
      await save();
      const end = performance.now();
      notBefore = end + WORK_PER_SAVE * (end - start);
    },
  };
}
