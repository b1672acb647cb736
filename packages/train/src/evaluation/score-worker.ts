import { parentPort, workerData } from 'node:worker_threads';
import { isInputError } from '@oodseg/core';
import type { Reply, Request } from './scorer-thread.js';
import { Scorer, type ScorerSettings } from './scorer.js';

let opening: Promise<Scorer> | undefined;

async function answer({ method, args }: Request): Promise<Reply> {
  try {
    const scorer = await (opening ??= Scorer.open(workerData as ScorerSettings));
    return { result: await Reflect.apply(scorer[method], scorer, args) };
  } catch (error) {
    // An error loses its class on the way to another thread.
    return isInputError(error) ? { refusal: error.message } : { error };
  }
}

/** A result may list `buffers` to be moved, not copied. */
function movable(reply: Reply): ArrayBuffer[] {
  const result = 'result' in reply ? (reply.result as { buffers?: ArrayBuffer[] }) : undefined;
  return result?.buffers ?? [];
}

parentPort?.on('message', (request: Request) => {
  void answer(request).then((reply) => parentPort?.postMessage(reply, movable(reply)));
});
