import type { Graph } from '../src/graph/index.js';
import { onnxRuntime } from '../src/onnx/runtime.js';
import { openLink } from '../src/onnx/worker-link.js';
import { registerRuntime } from '../src/recorder/register.js';
import type { Runtime } from '../src/runtime.js';

export interface Counts {
  /** Every graph that was compiled. */
  readonly graphs: Graph[];
  readonly buffers: Set<unknown>;
  programs: number;
}

/**
 * Registers ONNX Runtime as the backend `name`, counting what is alive on the device. Like XLA, it
 * consumes the inputs that outputs replace, so that using one afterwards is an error.
 */
export function registerCountingBackend(name: string): Counts {
  const counts: Counts = { graphs: [], buffers: new Set(), programs: 0 };
  const consumed = new Set<number>();
  const made = (buffer: number): number => (counts.buffers.add(buffer), buffer);
  const usable = (buffer: number): number => {
    if (!counts.buffers.has(buffer)) throw new Error('A freed buffer was used.');
    if (consumed.has(buffer)) throw new Error('A consumed buffer was used.');
    return buffer;
  };
  registerRuntime(name, async (): Promise<Runtime<number>> => {
    const runtime = onnxRuntime(await openLink());
    return {
      ...runtime,
      compile(graph, options) {
        const program = runtime.compile(graph, options);
        counts.graphs.push(graph);
        counts.programs++;
        return {
          execute(inputs, shared) {
            const outputs = program.execute(inputs.map(usable), shared);
            for (const at of options.updates.values()) {
              if (!shared.includes(at)) consumed.add(inputs[at]);
            }
            return outputs.map(made);
          },
          dispose() {
            counts.programs--;
            program.dispose();
          },
        };
      },
      upload: (values, type) => made(runtime.upload(values, type)),
      read: (buffer, type) => runtime.read(usable(buffer), type),
      readSync: (buffer, type) => runtime.readSync!(usable(buffer), type),
      free(buffer) {
        if (!counts.buffers.delete(buffer)) throw new Error('A buffer was freed twice.');
        runtime.free(buffer);
      },
    };
  });
  return counts;
}
