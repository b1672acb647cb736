// All that touches TensorFlow.js is here, off the page's thread.
import { describeBackend, useBackend } from '@oodseg/backend';
import type { ClassInfo } from '@oodseg/core';
import { createPredictor, loadPackedModel, type Predictor } from '@oodseg/models';
import { pretrainedFile } from '@oodseg/pretrained';
import type { Analysis, Reply, Request } from './messages.js';

interface Network {
  readonly predictor: Predictor;
  readonly classList: readonly ClassInfo[];
}

const reply = (message: Reply): void => postMessage(message);

/** `loadPretrained` would fetch the weights too, but says nothing of its progress. */
async function downloadWeights(): Promise<Blob> {
  const { ok, status, headers, body } = await fetch(pretrainedFile('built-in'));
  if (!ok || !body) throw new Error(`Fetching its weights gave status ${status}.`);
  // The length of a compressed response is not that of the stream.
  const total = headers.has('content-encoding') ? 0 : Number(headers.get('content-length'));
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(part, stream) {
      received += part.length;
      const activity = `Loading the model: ${(received / 1e6).toFixed(1)} MB`;
      reply({ progress: { activity, share: total ? received / total : undefined } });
      stream.enqueue(part);
    },
  });
  return new Response(body.pipeThrough(counter)).blob();
}

async function loadNetwork(backend: string): Promise<Network> {
  const weights = URL.createObjectURL(await downloadWeights());
  reply({ progress: { activity: 'Starting the backend' } });
  await useBackend(backend);
  const model = await loadPackedModel(weights);
  URL.revokeObjectURL(weights);
  // The page finds the instances, so that they can follow its slider.
  return { predictor: createPredictor(model, { instances: false }), classList: model.spec.classes };
}

let network: Network | undefined;

async function analyse({ image, backend }: Request): Promise<Analysis> {
  const { predictor, classList } = (network ??= await loadNetwork(backend));
  reply({ progress: { activity: 'Running the model' } });
  const start = performance.now();
  const { classes, outlier } = await predictor.predict(image);
  const milliseconds = performance.now() - start;
  return { classes, outlier, classList, backend: describeBackend(), milliseconds };
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  analyse(data).then(
    (analysis) => reply({ analysis }),
    (error: Error) => reply({ problem: error.message }),
  );
});
