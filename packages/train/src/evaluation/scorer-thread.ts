import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { InputError } from '@oodseg/core';
import type { Scorer, ScorerSettings } from './scorer.js';

/** A call of a `Scorer`'s method. */
export interface Request {
  readonly method: keyof Scorer;
  readonly args: unknown[];
}

/** Its result, the message of an `InputError`, or any other error. */
export type Reply = { result: unknown } | { refusal: string } | { error: unknown };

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
  ): Promise<Awaited<ReturnType<Scorer[Method]>>> {
    this.worker.postMessage({ method, args } satisfies Request);
    const [reply] = (await once(this.worker, 'message')) as [Reply];
    if ('refusal' in reply) throw new InputError(reply.refusal);
    if ('error' in reply) throw reply.error;
    return reply.result as Awaited<ReturnType<Scorer[Method]>>;
  }

  async close(): Promise<void> {
    await this.worker.terminate();
  }
}
