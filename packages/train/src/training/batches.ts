import * as tf from '@tensorflow/tfjs-core';
import { createBatchQueue, TASKS_PER_WORKER, type BatchQueue } from './batch-queue.js';
import type { BatchJob, Role } from './batch-worker.js';
import { defaultWorkers } from './defaults.js';
import type { Plan } from './plan.js';
import { isGenerated } from './sources.js';

/** The batches of a run. */
export interface BatchLoader extends Pick<BatchQueue, 'parts' | 'close'> {
  /** Decodes the run's files for a few seconds, so that a bad one stops it now and not later. */
  checkFiles(): Promise<void>;
}

const CHECK_MILLISECONDS = 8000;
/** These are checked however long it takes, as when the threads are slow to start. */
const LEAST_CHECKED = 32;

/** Each role takes its turn, so that a large set does not use up the time of a small one. */
function* filesOf({ config, sourceSpec, sources, validation }: Plan): Generator<[Role, number]> {
  const counts: [Role, number][] = [
    ['inliers', isGenerated(sourceSpec) ? 0 : sources.inliers.length],
    ['validation', validation?.data.dir ? validation.length : 0],
    ['negatives', config.negatives ? (sources.negatives?.length ?? 0) : 0],
  ];
  for (let index = 0; counts.some(([, count]) => index < count); index++) {
    for (const [role, count] of counts) if (index < count) yield [role, index];
  }
}

/** Starts the workers of a run. */
export async function createBatchLoader(
  plan: Plan,
  note: (text: string) => void,
): Promise<BatchLoader> {
  const {
    seed,
    batchSize,
    crop,
    batch: options,
    steps,
    cacheMegabytes,
    distinctBatches = steps,
  } = plan.config;
  const workers = plan.config.workers ?? defaultWorkers(tf.getBackend() === 'xla');
  const job: BatchJob = {
    sources: plan.sourceSpec,
    listings: plan.listings,
    validation: plan.validation?.data,
    targets: plan.targets,
    cacheBytes: cacheMegabytes * 2 ** 20,
    ...{ seed, batchSize, crop, options },
  };
  const order = { parts: plan.parts, steps, distinctBatches, workers };
  const { parts, checkImage, close } = await createBatchQueue(job, order, note);
  return {
    parts,
    async checkFiles() {
      const deadline = performance.now() + CHECK_MILLISECONDS;
      const files = filesOf(plan);
      let checked = 0;
      const lane = async (): Promise<void> => {
        for (const [role, index] of files) {
          await checkImage(role, index);
          if (++checked >= LEAST_CHECKED && performance.now() > deadline) return;
        }
      };
      await Promise.all(Array.from({ length: TASKS_PER_WORKER * workers }, lane));
    },
    close,
  };
}
