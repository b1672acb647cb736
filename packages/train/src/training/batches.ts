import { createRequire } from 'node:module';
import * as tf from '@tensorflow/tfjs-core';
import { InputError } from '@oodseg/core';
import type { Batch } from '@oodseg/data-pasting';
import type { BatchJob, Reply, Role } from './batch-worker.js';
import { defaultWorkers } from './defaults.js';
import type { Plan } from './plan.js';
import { isGenerated } from './sources.js';
import { createWorkerPool } from './worker-pool.js';

/** Makes a run's batches in worker threads, ahead of their use. */
export interface BatchLoader {
  /** This rank's parts of the batch of `step`, counted from 1. The settings and the step decide it. */
  parts(step: number): Promise<Batch[]>;
  /** Decodes the run's files for a few seconds, so that a bad one stops it now and not later. */
  checkFiles(): Promise<void>;
  close(): Promise<void>;
}

const CHECK_MILLISECONDS = 8000;
/** More than one, so that a worker always has its next task waiting. */
const TASKS_PER_WORKER = 2;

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
    validation: plan.validation?.data,
    targets: plan.targets,
    cacheBytes: cacheMegabytes * 2 ** 20,
    ...{ seed, batchSize, crop, options },
  };
  const entry = createRequire(import.meta.url).resolve('@oodseg/train/batch-worker');
  const pool = await createWorkerPool(entry, workers, note);
  const queued = new Map<number, Promise<Batch>[]>();

  async function call<Value>(name: string, task: object): Promise<Value> {
    const reply = await pool.run<Reply<Value>>(name, { job, ...task });
    if ('inputError' in reply) throw new InputError(reply.inputError);
    return reply.value;
  }

  function request(step: number): Promise<Batch>[] {
    const task = { step: ((step - 1) % distinctBatches) + 1 };
    const parts =
      queued.get(step) ?? plan.parts.map((part) => call<Batch>('makePart', { ...task, part }));
    // A failure is raised when its turn comes, or never if the run stops first.
    for (const part of parts) part.catch(() => undefined);
    queued.set(step, parts);
    return parts;
  }

  return {
    async parts(step) {
      const parts = request(step);
      const last = Math.min(step + Math.ceil((TASKS_PER_WORKER * workers) / parts.length), steps);
      for (let ahead = step + 1; ahead <= last; ahead++) void request(ahead);
      const made = await Promise.all(parts);
      queued.delete(step);
      return made;
    },
    async checkFiles() {
      const deadline = performance.now() + CHECK_MILLISECONDS;
      const files = filesOf(plan);
      const lane = async (): Promise<void> => {
        for (const [role, index] of files) {
          await call('checkImage', { role, index });
          if (performance.now() > deadline) return;
        }
      };
      await Promise.all(Array.from({ length: TASKS_PER_WORKER * workers }, lane));
    },
    close: pool.close,
  };
}
