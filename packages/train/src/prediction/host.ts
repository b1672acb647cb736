import { createRequire } from 'node:module';
import type { Size } from '@oodseg/core';
import { valueOf } from '../worker-reply.js';
import { HOST_TASKS, type HostTasks } from './host-tasks.js';

/** Where the work before and after the network is done. */
export interface Host extends HostTasks {
  /** How many images of this size to work on at once. */
  inHand(size: Size): number;
  close(): Promise<void>;
}

/** One being decoded, two in the model and one being encoded. */
const LEAST_IN_HAND = 4;
/** Each takes about 25 bytes, as photo, maps, overlay and files. */
const MOST_PIXELS_IN_HAND = 2 ** 25;

/** Starts that many worker threads. With none, the tasks run on this thread. */
export async function openHost(workers: number): Promise<Host> {
  function inHand({ width, height }: Size): number {
    const room = Math.floor(MOST_PIXELS_IN_HAND / (width * height));
    return Math.max(Math.min(LEAST_IN_HAND + 2 * workers, room), 1);
  }
  if (workers === 0) return { ...HOST_TASKS, inHand, close: () => Promise.resolve() };

  const { Tinypool } = await import('tinypool');
  const pool = new Tinypool({
    filename: createRequire(import.meta.url).resolve('@oodseg/train/predict-worker'),
    minThreads: workers,
    maxThreads: workers,
    // A task spends much of its time waiting for a codec in another thread.
    concurrentTasksPerWorker: 2,
    useAtomics: false,
    execArgv: [],
  });
  function inWorker<Name extends keyof HostTasks>(name: Name): HostTasks[Name] {
    return (async (task: Parameters<HostTasks[Name]>[0]) => {
      const moved = typeof task.image === 'string' ? [] : [task.image.data.buffer as ArrayBuffer];
      return valueOf<unknown>(await pool.run({ name, task }, { transferList: moved }));
    }) as HostTasks[Name];
  }
  return {
    load: inWorker('load'),
    finishPhoto: inWorker('finishPhoto'),
    finishFrame: inWorker('finishFrame'),
    inHand,
    close: () => pool.destroy(),
  };
}
