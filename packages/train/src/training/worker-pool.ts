// Threads that are replaced when one dies. Left to itself, a pool would wait for it for ever.
import { InputError } from '@oodseg/core';
import type { Tinypool } from 'tinypool';

/** Arrays that a task may overwrite, and can do without. */
export type Spare = Readonly<Record<string, ArrayBufferView>>;

/** Runs the exports of one module in worker threads. A task may be run twice. */
export interface WorkerPool {
  /** `spare` is moved to the thread as a field of the task. A second try goes without it. */
  run<Value>(name: string, task: object, spare?: Spare): Promise<Value>;
  /** Waits for the tasks that it has, and ends the threads. */
  close(): Promise<void>;
}

/**
 * Dead images wait for the next collection of young objects. Those must come often, or the images
 * pile up and set off full collections.
 */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 3 };

/** A pool until its first fault, which fails all its tasks. */
class Crew {
  fault?: Error;
  private readonly waiting = new Set<(fault: Error) => void>();

  constructor(private readonly pool: Tinypool) {
    pool.on('error', (fault: Error) => void this.end(fault));
    for (const thread of pool.threads) {
      thread.on('exit', () => void this.end(new Error('it was ended')));
    }
  }

  run<Value>(name: string, task: object, spare?: Spare): Promise<Value> {
    const transferList = Object.values(spare ?? {}).map(({ buffer }) => buffer as ArrayBuffer);
    return new Promise((resolve, reject) => {
      if (this.fault) return reject(this.fault);
      this.waiting.add(reject);
      this.pool.run({ spare, ...task }, { name, transferList }).then(
        (value: Value) => {
          this.waiting.delete(reject);
          resolve(value);
        },
        (fault: Error) => void this.end(fault),
      );
    });
  }

  /** In place of the pool's `destroy`, which hangs on a dead thread and throws on a dying one. */
  async end(fault: Error): Promise<void> {
    if (this.fault) return;
    this.fault = fault;
    for (const reject of this.waiting) reject(fault);
    this.pool.cancelPendingTasks();
    await Promise.all(this.pool.threads.map((thread) => thread.terminate()));
  }
}

/**
 * A pool of the threads that make batches. After a fault all are replaced, and their tasks get a
 * second try.
 */
export async function createWorkerPool(
  filename: string,
  threads: number,
  note: (text: string) => void,
): Promise<WorkerPool> {
  const { Tinypool } = await import('tinypool');
  // Flags meant for the main script, such as --input-type, would stop a worker from starting.
  const options = {
    filename,
    minThreads: threads,
    maxThreads: threads,
    execArgv: [],
    resourceLimits: RESOURCE_LIMITS,
  };
  let crew = new Crew(new Tinypool(options));
  let unnoted: Error | undefined;
  const unsettled = new Set<Promise<unknown>>();

  async function retry<Value>(failed: Crew, name: string, task: object): Promise<Value> {
    if (crew === failed) [unnoted, crew] = [failed.fault, new Crew(new Tinypool(options))];
    const value = await crew.run<Value>(name, task).catch((cause: Error) => {
      throw new InputError(
        `A thread that makes batches failed twice (${cause.message.split('\n')[0]}): if memory is short, lower workers or cacheMegabytes in --config; else check the installation with oodseg doctor.`,
        { cause },
      );
    });
    if (unnoted) note(`A thread that makes batches failed (${unnoted.message}) and was replaced.`);
    unnoted = undefined;
    return value;
  }

  return {
    run<Value>(name: string, task: object, spare?: Spare) {
      const tried = crew;
      const running = tried
        .run<Value>(name, task, spare)
        .catch(() => retry<Value>(tried, name, task));
      unsettled.add(running);
      return running.finally(() => unsettled.delete(running));
    },
    async close() {
      // Ending a thread inside a native decoder could end the process.
      await Promise.allSettled(unsettled);
      await crew.end(new Error('its pool was closed'));
    },
  };
}
