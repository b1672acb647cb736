import { trainsConvolutions, type HostValues } from '../graph/index.js';
import type { Runtime } from '../runtime.js';
import type { Link, Reply } from './commands.js';
import { emitOnnx } from './emit.js';
import { toInt8 } from './int8/lower.js';
import { NATIVE_OPERATORS } from './int8/operators.js';
import { prepare } from './prepare.js';

function valuesOf(reply: Reply): HostValues {
  if ('error' in reply) throw new Error(`ONNX Runtime failed: ${reply.error}`);
  return reply.values;
}

/** ONNX Runtime on the device behind `link`. Buffers are the ids that the device knows them by. */
export function onnxRuntime(link: Link): Runtime<number> {
  let nextId = 0;
  const { readSync } = link;
  return {
    description: link.description,
    prefersConstantWeights: true,
    borrowsWeights: link.borrowsWeights,
    hasInt8: true,
    compile(graph, { int8, updates }) {
      const program = nextId++;
      const outputCount = graph.outputs.length;
      const wanted = int8 ? toInt8(graph, int8, NATIVE_OPERATORS) : graph;
      // A training step leaves `prepare` in its final form. ONNX Runtime's passes would gain it
      // nothing, and take most of its start.
      const trains = updates.size > 0 || trainsConvolutions(graph.outputs);
      const model = emitOnnx(prepare(wanted, link, trains), { lends: link.borrowsWeights });
      link.send({ kind: 'compile', program, model, optimise: !trains });
      return {
        execute(inputs) {
          const outputs = Array.from({ length: outputCount }, () => nextId++);
          link.send({ kind: 'execute', program, inputs, outputs });
          return outputs;
        },
        dispose: () => link.send({ kind: 'dispose', program }),
      };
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
