// An evaluation within a run. It can outlast a scheduler's patience, so a signal cuts it short.
import type { DatasetSpec } from '@oodseg/datasets';
import type { Model } from '@oodseg/models';
import { evaluateModel } from '../evaluation/index.js';
import type { Ranks } from '../ranks/index.js';
import type { Validation } from './log.js';
import { isStopped, type Stoppable } from './stopping.js';

/** The scores of `model` on `data`. If any rank's signal comes first, no rank gets them. */
export async function validate(
  model: Model,
  data: DatasetSpec,
  run: Stoppable,
): Promise<Validation | undefined> {
  const [here, everywhere] = [new Error('This rank stops.'), new Error('All ranks stop.')];
  const leaveIfStopped = (): void => {
    if (run.signal?.aborted) throw here;
  };
  // A rank that has left its images meets the others at this question, which precedes each exchange.
  const agree = async (): Promise<void> => {
    if (await isStopped(run)) throw everywhere;
  };
  const ranks: Ranks = {
    ...{ rank: run.ranks.rank, size: run.ranks.size },
    sum: (values) => agree().then(() => run.ranks.sum(values)),
    gather: (value) => agree().then(() => run.ranks.gather(value)),
  };
  try {
    await agree();
    const { miou, ap } = await evaluateModel({
      ...{ model, data, ranks, instances: false, bootstrap: 0 },
      ...{ onProgress: leaveIfStopped, onComponentProgress: leaveIfStopped },
    });
    return { miou, ap };
  } catch (error) {
    if (error === here) await isStopped(run);
    else if (error !== everywhere) throw error;
    return undefined;
  }
}
