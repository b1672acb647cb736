import { parentPort, workerData } from 'node:worker_threads';
import { replyTo } from '../worker-reply.js';
import type { Answer, Request } from './scorer-thread.js';
import { Scorer, type ScorerSettings } from './scorer.js';

let opening: Promise<Scorer> | undefined;

function answerTo({ method, args }: Request): Promise<Answer> {
  return replyTo<unknown>(async () => {
    const scorer = await (opening ??= Scorer.open(workerData as ScorerSettings));
    return Reflect.apply(scorer[method], scorer, args);
  }).catch((error: unknown) => ({ error }));
}

/** A result may list `buffers` to be moved, not copied. */
function movable(answer: Answer): ArrayBuffer[] {
  const result = 'value' in answer ? (answer.value as { buffers?: ArrayBuffer[] }) : undefined;
  return result?.buffers ?? [];
}

parentPort?.on('message', (request: Request) => {
  void answerTo(request).then((answer) => parentPort?.postMessage(answer, movable(answer)));
});
