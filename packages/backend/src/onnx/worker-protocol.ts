import type { MessagePort } from 'node:worker_threads';
import type { Link } from './commands.js';

/** The slots of the counters that the two threads share. */
export const EVENTS = 0;
export const RUNS_FINISHED = 1;
export const HAS_STOPPED = 2;
export const SLOT_COUNT = 3;

export interface WorkerSetup {
  readonly port: MessagePort;
  readonly counters: Int32Array;
  readonly threads: number;
}

/** The worker's first message. */
export type Greeting = Pick<Link, 'description' | 'channelBlock' | 'borrowsWeights'>;
