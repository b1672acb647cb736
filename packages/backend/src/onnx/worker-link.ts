import { once } from 'node:events';
import { createRequire } from 'node:module';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { Command, Link, Reply } from './commands.js';
import { switchOffTelemetry } from './telemetry.js';
import {
  EVENTS,
  HAS_STOPPED,
  RUNS_FINISHED,
  SLOT_COUNT,
  type Greeting,
  type WorkerSetup,
} from './worker-protocol.js';

/** A caller this far ahead of the device waits, so that its inputs do not pile up. */
const MAX_QUEUED_RUNS = 4;
const STOPPED: Reply = { error: "ONNX Runtime's worker thread has stopped." };

function threadCount(): number {
  const text = process.env.OODSEG_THREADS || '0';
  if (/^\d{1,3}$/.test(text)) return Number(text);
  throw new Error(
    `OODSEG_THREADS is ${JSON.stringify(text)}: set it to a number of threads, or unset it.`,
  );
}

/**
 * Runs the device in a worker thread. ONNX Runtime's interface is asynchronous, and only from
 * another thread can `dataSync` wait for it. This thread also stays free to prepare the next input.
 */
export async function openLink(): Promise<Link> {
  const threads = threadCount();
  await switchOffTelemetry();
  const { port1: port, port2 } = new MessageChannel();
  const counters = new Int32Array(new SharedArrayBuffer(4 * SLOT_COUNT));
  const worker = new Worker(createRequire(import.meta.url).resolve('@oodseg/backend/onnx-worker'), {
    workerData: { port: port2, counters, threads } satisfies WorkerSetup,
    transferList: [port2],
    execArgv: [],
  });
  const crashed = once(worker, 'error').then(([error]) => Promise.reject(error));
  const [greeting] = (await Promise.race([once(port, 'message'), crashed])) as [Greeting];

  // Replies come in the order of the reads.
  const readers: ((reply: Reply) => void)[] = [];
  let runsSent = 0;

  // A training step frees a thousand buffers, and a message for each would delay the next step.
  const unsent: Command[] = [];

  function flush(transfer?: ArrayBuffer[]): void {
    if (unsent.length > 0) port.postMessage(unsent.splice(0), transfer);
  }

  function post(command: Command): void {
    unsent.push(command);
    if ('model' in command) flush([command.model.bytes.buffer as ArrayBuffer]);
    else if (command.kind !== 'free') flush();
    else if (unsent.length === 1) queueMicrotask(flush);
  }

  function deliver(reply: Reply): void {
    readers.shift()?.(reply);
    if (readers.length === 0) port.unref();
  }

  function requestRead(buffer: number, reader: (reply: Reply) => void): void {
    if (Atomics.load(counters, HAS_STOPPED)) return reader(STOPPED);
    readers.push(reader);
    port.ref();
    post({ kind: 'read', buffer });
  }

  function blockUntil(isDone: () => boolean): void {
    for (;;) {
      const events = Atomics.load(counters, EVENTS);
      for (let next; (next = receiveMessageOnPort(port));) deliver(next.message as Reply);
      if (isDone() || Atomics.load(counters, HAS_STOPPED)) return;
      Atomics.wait(counters, EVENTS, events);
    }
  }

  const isIdle = (allowed: number): boolean =>
    runsSent - Atomics.load(counters, RUNS_FINISHED) <= allowed;
  port.on('message', deliver).on('close', () => {
    // A thread that is ended from outside, as when it runs out of memory, cannot say so itself.
    Atomics.store(counters, HAS_STOPPED, 1);
    readers.splice(0).forEach((reader) => reader(STOPPED));
  });
  port.unref();
  worker.unref();

  // Ending the thread inside ONNX Runtime aborts the process. A read's reply shows that it is idle.
  const drain = (): void => void link.readSync?.(-1);
  process.once('exit', drain);

  const link: Link = {
    ...greeting,
    send(command) {
      post(command);
      if (command.kind !== 'execute') return;
      runsSent++;
      blockUntil(() => isIdle(MAX_QUEUED_RUNS));
    },
    read: (buffer) => new Promise((resolve) => requestRead(buffer, resolve)),
    readSync(buffer) {
      let answer: Reply | undefined;
      requestRead(buffer, (reply) => (answer = reply));
      blockUntil(() => answer !== undefined);
      return answer ?? STOPPED;
    },
    close() {
      drain();
      process.off('exit', drain);
      port.close();
    },
  };
  return link;
}
