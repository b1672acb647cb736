import type { Graph, Node } from '../../graph/index.js';

/**
 * Swaps nodes for others all at once. A replacement is built from nodes of the original graph,
 * which are swapped in turn, and must not lead back to the node that it replaces.
 */
export function replace(graph: Graph, replacements: ReadonlyMap<Node, Node>): Graph {
  const results = new Map<Node, Node>();
  const resultOf = (x: Node): Node => results.get(x) ?? x;
  const stack = [...graph.outputs];
  for (let x = stack.at(-1); x; x = stack.at(-1)) {
    const replacement = replacements.get(x);
    const needed = replacement ? [replacement] : x.inputs;
    const missing = needed.filter((operand) => !results.has(operand));
    if (missing.length > 0) stack.push(...missing);
    else if (results.has(x)) stack.pop();
    else {
      const inputs = needed.map(resultOf);
      const isSame = inputs.every((operand, at) => operand === needed[at]);
      results.set(x, replacement ? inputs[0] : isSame ? x : { ...x, inputs });
    }
  }
  return { inputs: graph.inputs, outputs: graph.outputs.map(resultOf) };
}
