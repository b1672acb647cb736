import { on } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { Safetensors } from '@oodseg/io';

/** A model's weights and the digest of their file, read in a thread of their own. */
export function readWeightsAside(path: string): {
  weights: Promise<Safetensors>;
  digest: Promise<string>;
} {
  const entry = createRequire(import.meta.url).resolve('@oodseg/models/weights-worker');
  const messages = on(new Worker(entry, { workerData: path, execArgv: [] }), 'message');
  function next<Message>(): Promise<Message> {
    const message = messages.next().then(({ value }) => value[0] as Message);
    // A failure waits until the message is wanted.
    message.catch(() => undefined);
    return message;
  }
  return { weights: next(), digest: next() };
}
