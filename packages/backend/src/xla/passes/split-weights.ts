import { input, topologicalOrder, transpose, type Graph, type Node } from '../../graph/index.js';
import { replace } from './replace.js';

/** Fewer prepared values than this do not pay for a second program. */
const LEAST_PREPARED = 16;

/** The inputs that reach the outputs only as filters, scales and shifts. */
export function weightsOf({ inputs, outputs }: Graph): Set<Node> {
  const data = new Set(outputs);
  for (const x of topologicalOrder(outputs).reverse()) {
    const operands = x.op === 'conv' || x.op === 'scaleShift' ? x.inputs.slice(0, 1) : x.inputs;
    if (data.has(x)) for (const operand of operands) data.add(operand);
  }
  return new Set(inputs.filter((x) => !data.has(x)));
}

/**
 * Moves the work on `weights` alone (casts, batch norm's factors) into a graph of its own, which
 * need not run again while they stay the same. `main` takes its outputs after its other inputs.
 */
export function splitWeights(
  graph: Graph,
  weights: ReadonlySet<Node>,
): { prepare: Graph; main: Graph } | undefined {
  const fixed = new Set<Node>();
  const weighted = new Set(weights);
  const stands = new Map<Node, Node>();
  const [outputs, prepared]: Node[][] = [[], []];
  for (const x of topologicalOrder(graph.outputs)) {
    if (x.op === 'input' ? weights.has(x) : x.inputs.every((operand) => fixed.has(operand))) {
      if (x.inputs.some((operand) => weighted.has(operand))) weighted.add(x);
      fixed.add(x);
      continue;
    }
    x.inputs.forEach((operand, at) => {
      if (!weighted.has(operand) || operand.op === 'input' || stands.has(operand)) return;
      // cuDNN reads filters with their output channels first.
      const isFilter = x.op === 'conv' && at === 1;
      const output = isFilter ? transpose(operand, [3, 0, 1, 2]) : operand;
      const stand = input(output);
      outputs.push(output);
      prepared.push(stand);
      stands.set(operand, isFilter ? transpose(stand, [1, 2, 3, 0]) : stand);
    });
  }
  if (outputs.length < LEAST_PREPARED) return undefined;
  const main = replace(graph, stands);
  const used = new Set(topologicalOrder(main.outputs));
  return {
    prepare: { inputs: graph.inputs.filter((x) => weights.has(x)), outputs },
    main: {
      inputs: [...graph.inputs.filter((x) => used.has(x)), ...prepared],
      outputs: main.outputs,
    },
  };
}
