import * as tf from '@tensorflow/tfjs-core';
import { constant, deduplicate, rewrite, topologicalOrder } from '../graph/index.js';
import type { Graph, Node } from '../graph/index.js';
import { RecordingBackend } from '../recorder/recording-backend.js';
import { trace, type ResultSlot } from './trace.js';
import { weightOf } from './traced-program.js';

/** A function of one tensor, such as a network's forward pass, with named results. */
export type Network<Input extends tf.Tensor> = (input: Input) => Record<string, tf.Tensor>;

/** The active backend, if it records. */
export function recordingBackend(): RecordingBackend {
  const backend = tf.backend();
  if (backend instanceof RecordingBackend) return backend;
  throw new Error(`The backend ${tf.getBackend()} records no graph: use onnx.`);
}

/** What `network` computes for inputs like `example`, with every weight as a constant. Nothing runs. */
export async function freeze<Input extends tf.Tensor>(
  network: Network<Input>,
  example: Input,
): Promise<{ graph: Graph; names: string[] }> {
  const backend = recordingBackend();
  const recorded = trace(backend, network, [example], [backend.storedOf(example.dataId).type]);
  try {
    const results = recorded.result as Record<string, ResultSlot>;
    const outputs = Object.values(results).map((slot) => slot.node);
    const weights = new Map<Node, Node>();
    for (const x of topologicalOrder(outputs)) {
      const stored = weightOf(backend, recorded, x);
      if (stored) weights.set(x, constant(await stored.read(), x));
    }
    const graph = rewrite({ inputs: recorded.arguments, outputs }, (x) => weights.get(x));
    return { graph: deduplicate(graph), names: Object.keys(results) };
  } finally {
    recorded.recording.release();
  }
}
