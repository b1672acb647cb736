import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { valueOf, type Reply } from '../worker-reply.js';
import type { Scorer, ScorerSettings } from './scorer.js';

/** A call of a `Scorer`'s method. */
export interface Request {
  readonly method: keyof Scorer;
  readonly args: unknown[];
}

/** Its reply, or an error that is no `InputError`. */
export type Answer<Value = unknown> = Reply<Value> | { error: unknown };

type ResultOf<Method extends keyof Scorer> = Awaited<ReturnType<Scorer[Method]>>;

/** A `Scorer` in a worker thread. It takes one call at a time. */
export class ScorerThread {
  private readonly worker: Worker;

  constructor(settings: ScorerSettings) {
    const entry = createRequire(import.meta.url).resolve('@oodseg/train/score-worker');
    // Flags meant for the main script, such as --input-type, would stop a worker from starting.
    this.worker = new Worker(entry, { workerData: settings, execArgv: [] });
  }

  async call<Method extends keyof Scorer>(
    method: Method,
    ...args: Parameters<Scorer[Method]>
  ): Promise<ResultOf<Method>> {
    this.worker.postMessage({ method, args } satisfies Request);
    const [answer] = (await once(this.worker, 'message')) as [Answer<ResultOf<Method>>];
    if ('error' in answer) throw answer.error;
    return valueOf(answer);
  }

  async close(): Promise<void> {
    await this.worker.terminate();
  }
}
