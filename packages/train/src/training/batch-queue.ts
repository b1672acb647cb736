// Keeps worker threads making the batches of the next steps. It loads no TensorFlow.js.
import { createRequire } from 'node:module';
import { discard } from '@oodseg/core';
import type { Batch } from '@oodseg/data-pasting';
import { valueOf, type Reply } from '../worker-reply.js';
import type { BatchJob, Role } from './batch-worker.js';
import type { Part } from './parts.js';
import { createWorkerPool, type Spare } from './worker-pool.js';

/** Which batches to make, and in how many threads. */
export interface BatchOrder {
  readonly parts: readonly Part[];
  readonly steps: number;
  /** After this many steps, the same batches come again. */
  readonly distinctBatches: number;
  readonly workers: number;
}

/** Makes a run's batches in worker threads, ahead of their use. */
export interface BatchQueue {
  /**
   * This rank's parts of the batch of `step`, counted from 1. The settings and the step decide it.
   * Its arrays are emptied at the second call after this one, as their memory is used again.
   */
  parts(step: number): Promise<Batch[]>;
  /** Decodes one image, to learn whether it can be. */
  checkImage(role: Role, index: number): Promise<void>;
  close(): Promise<void>;
}

/** More than one, so that a worker always has its next task waiting. */
export const TASKS_PER_WORKER = 2;

/** Starts the workers of `job`. */
export async function createBatchQueue(
  job: BatchJob,
  order: BatchOrder,
  note: (text: string) => void,
): Promise<BatchQueue> {
  const { steps, distinctBatches, workers } = order;
  const entry = createRequire(import.meta.url).resolve('@oodseg/train/batch-worker');
  const pool = await createWorkerPool(entry, workers, note);
  const queued = new Map<number, Promise<Batch>[]>();
  /** Oldest first. The last may still be on its way through the model. */
  const handedOut: Batch[][] = [];

  async function call<Value>(name: string, task: object, spare?: Spare): Promise<Value> {
    return valueOf(await pool.run<Reply<Value>>(name, { job, ...task }, spare));
  }

  function request(step: number): Promise<Batch>[] {
    const task = { step: ((step - 1) % distinctBatches) + 1 };
    const spent = handedOut.length > 1 ? handedOut.shift() : undefined;
    const parts = order.parts.map((part, at) =>
      call<Batch>('makePart', { ...task, part }, spent && salvage(spent[at])),
    );
    // A failure is raised when its turn comes, or never if the run stops first.
    for (const part of parts) part.catch(() => undefined);
    queued.set(step, parts);
    return parts;
  }

  return {
    async parts(step) {
      const parts = queued.get(step) ?? request(step);
      const last = Math.min(step + Math.ceil((TASKS_PER_WORKER * workers) / parts.length), steps);
      for (let ahead = step + 1; ahead <= last; ahead++)
        if (!queued.has(ahead)) void request(ahead);
      const made = await Promise.all(parts);
      queued.delete(step);
      handedOut.push(made);
      return made;
    },
    checkImage: (role, index) => call('checkImage', { role, index }),
    close: pool.close,
  };
}

/** Frees the targets of a batch that is done with, and gives the arrays that can be filled again. */
function salvage({ images, labels, targets = {} }: Batch): Spare {
  discard(...Object.values(targets));
  return { images, labels };
}
