import {
  constant,
  convert,
  sizeOf,
  topologicalOrder,
  type Graph,
  type Node,
} from '../../src/graph/index.js';
import type { Runtime } from '../../src/runtime.js';
import { memoryOf, type XlaNode } from '../../src/xla/extensions.js';
import { optimize } from '../../src/xla/passes/optimize.js';
import { replace } from '../../src/xla/passes/replace.js';
import { interpret } from './triton-interpreter.js';

/** Few, so that the programs of a small case each get several tiles. */
const CORES = 3;

/** `base` with our kernels planned as on a GPU. They are interpreted, and `base` runs the rest. */
export function withInterpretedKernels<Buffer>(
  base: Runtime<Buffer>,
  onKernel: (name: string) => void,
): Runtime<Buffer> {
  function execute({ inputs, outputs }: Graph, buffers: readonly Buffer[]): Buffer[] {
    const known = new Map<Node, Node>();
    const evaluate = (nodes: readonly Node[]): Buffer[] =>
      base
        .compile(replace({ inputs, outputs: nodes }, known), {
          updates: new Map(),
          precision: 'float32',
        })
        .execute(buffers, []);
    const order = topologicalOrder(outputs);
    for (const x of order as XlaNode[]) {
      if (x.op !== 'kernel') continue;
      onKernel(x.kernel.name);
      const operands = x.inputs.map((operand) => convert(operand, 'float32'));
      const copies = evaluate(operands).map(
        (buffer, at) => base.readSync!(buffer, operands[at]) as Float32Array,
      );
      const owners = x.inputs.map(memoryOf);
      const memories = owners.map((owner) => copies[owners.indexOf(owner)]);
      // NaN shows whatever a kernel leaves unwritten.
      const results = x.results.map(({ shape }) => new Float32Array(sizeOf(shape)).fill(NaN));
      for (const [result, operand] of x.aliases) results[result] = memories[operand];
      interpret(x.kernel, [...memories, ...results]);
      for (const y of order) {
        const result = y as XlaNode;
        if (result.op === 'result' && (y.inputs[0] as XlaNode) === x) {
          known.set(y, constant(results[result.index], y));
        }
      }
    }
    return evaluate(outputs);
  }

  return {
    ...base,
    compile(graph, options) {
      const planned = optimize(graph, { ...options, gpu: { capability: 9, cores: CORES } });
      return { execute: (buffers) => execute(planned, buffers), dispose() {} };
    },
  };
}
