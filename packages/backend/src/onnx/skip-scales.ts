import { add, fill, max, node, rewrite, scaleShift, usersOf } from '../graph/index.js';
import type { Graph, Node } from '../graph/index.js';

/**
 * A decoder adds a convolved skip to an enlarged map, and normalises the sum. This scales the terms
 * instead, the second before it is enlarged, so that each scale can go into a filter.
 */
export function scaleBeforeSums(graph: Graph): Graph {
  const users = usersOf(graph);
  const isReadOnce = (x: Node): boolean => users.get(x)?.length === 1 && !graph.outputs.includes(x);
  const termsOf = ({ op, inputs: [sum] }: Node): Node[] => {
    if (op !== 'scaleShift' || sum.op !== 'binary' || sum.fn !== 'add') return [];
    const terms = ['conv', 'resample'].flatMap(
      (kind) => sum.inputs.find((term) => term.op === kind) ?? [],
    );
    return terms.length === 2 ? [...terms, sum] : [];
  };
  // Operands are rewritten first, so a norm is recognised by its scale, which is not.
  const scales = new Set(
    [...users.keys()]
      .filter((x) => termsOf(x).length > 0 && termsOf(x).every(isReadOnce))
      .map((x) => x.inputs[1]),
  );
  return rewrite(graph, (x) => {
    const [[skip, enlarged], [, scale, shift]] = [termsOf(x), x.inputs];
    if (x.op !== 'scaleShift' || !skip || !scales.has(scale)) return undefined;
    if (skip.shape[3] !== enlarged.shape[3]) return undefined;
    const small = scaleShift(enlarged.inputs[0], scale, fill(0, scale), false);
    const sum = add(scaleShift(skip, scale, shift, false), node(enlarged, [small], enlarged));
    return x.relu ? max(sum, 0) : sum;
  });
}
