import { add, reshape, rewrite, select, sizeOf, topologicalOrder } from '../../graph/index.js';
import type { Graph, Node } from '../../graph/index.js';
import { MOST_ARGUMENTS, sumOfSquares } from '../triton/batch.js';
import { replace } from './replace.js';

/** With fewer tensors, XLA's own reductions are as good. */
const LEAST_TENSORS = 8;

const isScalar = ({ shape }: Node): boolean => sizeOf(shape) === 1;

/** The part of a flat vector that is exactly its `length` values from `start` on. */
function partOf(flat: Node, start: number, length: number): Node | undefined {
  if (flat.op === 'select') {
    const [condition, whole, other] = flat.inputs;
    const part = isScalar(condition) && isScalar(other) && partOf(whole, start, length);
    return part ? select(condition, part, other) : undefined;
  }
  if (flat.op !== 'concat') return undefined;
  const part = flat.inputs.find(({ shape }) => (start -= shape[0]) < 0);
  return part?.shape[0] === length && start === -length ? part : undefined;
}

function sliceOfFlat(x: Node): Node | undefined {
  if (x.op !== 'slice' || x.shape.length !== 1 || x.steps[0] !== 1) return undefined;
  return partOf(x.inputs[0], x.start[0], x.shape[0]);
}

/** The tensors whose squares a scalar adds up, if that is all that it does. */
function squaredIn(x: Node, known: ReadonlyMap<Node, Node[]>): Node[] | undefined {
  if (!isScalar(x) || x.dtype !== 'float32') return undefined;
  if (x.op === 'reshape' || (x.op === 'binary' && x.fn === 'add')) {
    const terms = x.inputs.map((term) => known.get(term));
    return terms.every((term) => term !== undefined) ? terms.flat() : undefined;
  }
  const product = x.op === 'reduce' && x.fn === 'sum' ? x.inputs[0] : undefined;
  if (product?.op !== 'binary' || product.fn !== 'mul') return undefined;
  const [factor, other] = product.inputs;
  if (factor !== other || sizeOf(factor.shape) >= 2 ** 30) return undefined;
  return factor.op === 'concat' ? [...factor.inputs] : [factor];
}

/**
 * Leaves tensors where they are, where a program joins them only to check or clip them by their
 * norm and then takes them apart again. One kernel adds up the squares of hundreds.
 */
export function dissolveFlatVectors(joined: Graph): Graph {
  const graph = rewrite(joined, sliceOfFlat);
  const squared = new Map<Node, Node[]>();
  const replacements = new Map<Node, Node>();
  for (const x of topologicalOrder(graph.outputs)) {
    const tensors = squaredIn(x, squared);
    if (tensors) squared.set(x, tensors);
  }
  // Only the whole sums: a part of one is not computed by itself any more.
  const parts = new Set([...squared.keys()].flatMap(({ inputs }) => inputs));
  for (const [x, tensors] of squared) {
    if (parts.has(x) || tensors.length < LEAST_TENSORS) continue;
    const sums: Node[] = [];
    for (let at = 0; at < tensors.length; at += MOST_ARGUMENTS) {
      sums.push(sumOfSquares(tensors.slice(at, at + MOST_ARGUMENTS)));
    }
    replacements.set(x, reshape(sums.reduce(add), x.shape));
  }
  return replace(graph, replacements);
}
