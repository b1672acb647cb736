import type { Ranks } from '../ranks/index.js';

/** Work that a signal to any of its ranks ends. */
export interface Stoppable {
  readonly ranks: Ranks;
  readonly signal?: AbortSignal;
}

/** Whether the signal of any rank has come. All ranks ask at the same point, and agree. */
export async function isStopped({ ranks, signal }: Stoppable): Promise<boolean> {
  return (await ranks.gather(signal?.aborted)).includes(true);
}
