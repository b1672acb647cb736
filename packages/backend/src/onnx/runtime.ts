import { trainsConvolutions, type HostValues } from '../graph/index.js';
import type { Program, Runtime } from '../runtime.js';
import type { Compilation, Link, Reply } from './commands.js';
import { emitOnnx } from './emit.js';
import { FoldedWeights } from './folded-weights.js';
import { toInt8 } from './int8/lower.js';
import { NATIVE_OPERATORS } from './int8/operators.js';
import { gainsByPrepacking } from './prepacking.js';
import { prepare } from './prepare.js';
import { fromSaved, toSaved, type SavedCompilation } from './saved.js';

interface Hooks {
  onFirstRun?(output: number): void;
  onDispose?(): void;
}

function valuesOf(reply: Reply): HostValues {
  if ('error' in reply) throw new Error(`ONNX Runtime failed: ${reply.error}`);
  return reply.values;
}

/** ONNX Runtime on the device behind `link`. Buffers are the ids that the device knows them by. */
export function onnxRuntime(link: Link): Runtime<number> {
  let nextId = 0;
  const { readSync } = link;
  const folding = new FoldedWeights(link);

  function load(compilation: Compilation, { onFirstRun, onDispose }: Hooks = {}): Program<number> {
    const program = nextId++;
    const outputCount = compilation.model.outputs.length;
    link.send({ kind: 'compile', program, ...compilation });
    return {
      execute(inputs) {
        const outputs = Array.from({ length: outputCount }, () => nextId++);
        link.send({ kind: 'execute', program, inputs, outputs });
        onFirstRun?.(outputs[0]);
        onFirstRun = undefined;
        return outputs;
      },
      dispose() {
        link.send({ kind: 'dispose', program });
        onDispose?.();
      },
    };
  }

  return {
    description: link.description,
    prefersConstantWeights: true,
    borrowsWeights: link.borrowsWeights,
    hasInt8: true,
    compile(graph, { int8, updates, saving }) {
      const wanted = int8 ? toInt8(graph, int8, NATIVE_OPERATORS) : graph;
      // A training step leaves `prepare` in its final form. ONNX Runtime's passes would gain it
      // nothing, and take most of its start.
      const trains = updates.size > 0 || trainsConvolutions(graph.outputs);
      const prepared = prepare(wanted, link, trains);
      const folded = link.borrowsWeights && !trains ? folding.foldInto(prepared) : undefined;
      const final = folded?.graph ?? prepared;
      const compilation = {
        model: emitOnnx(final, { lends: link.borrowsWeights }),
        optimise: !trains,
        prepack: int8 !== undefined || gainsByPrepacking(final),
        folds: folded?.folds ?? [],
      };
      const saved = saving && toSaved(compilation, saving.weights);
      // Only a result shows that the folded weights are complete.
      const onFirstRun = (output: number): void =>
        void link.read(output).then((reply) => 'values' in reply && saving?.save(saved));
      return load(compilation, { onFirstRun: saved && onFirstRun, onDispose: folded?.release });
    },
    savedPrograms: {
      machine: [link.description, link.channelBlock].join(),
      restore: (saved, weights) => load(fromSaved(saved as SavedCompilation, weights)),
    },
    upload(values, { dtype, shape }) {
      // Posting a view would copy all of the buffer under it, and no input may be shared.
      const isWhole = values.byteLength === values.buffer.byteLength;
      const own = isWhole && values.buffer instanceof ArrayBuffer ? values : values.slice();
      link.send({ kind: 'upload', buffer: nextId, values: own, type: { dtype, shape } });
      return nextId++;
    },
    read: async (buffer) => valuesOf(await link.read(buffer)),
    readSync: readSync && ((buffer) => valuesOf(readSync(buffer))),
    free: (buffer) => link.send({ kind: 'free', buffer }),
    dispose: () => link.close(),
  };
}
