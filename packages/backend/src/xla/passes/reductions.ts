import {
  binary,
  COMBINERS,
  range,
  reshape,
  sizeOf,
  sliceAxis,
  topologicalOrder,
  type Graph,
  type Node,
  type NodeOf,
} from '../../graph/index.js';
import { barrier } from '../extensions.js';
import { replace } from './replace.js';

const LARGE_RESULT = 2 ** 20;
const MAX_TERMS = 32;

/** A reduction over a few planes as elementwise ops, which XLA vectorises as it does not a loop. */
function unrolled(x: NodeOf<'reduce'>): Node | undefined {
  const [[operand], [axis]] = [x.inputs, x.axes];
  const isOverPlanes = x.axes.length === 1 && axis < operand.shape.length - 1;
  if (!isOverPlanes || operand.shape[axis] > MAX_TERMS) return undefined;
  const terms = range(operand.shape[axis]).map((at) => sliceAxis(operand, axis, at, 1));
  const total = terms.reduce((earlier, term) => binary(COMBINERS[x.fn], earlier, term));
  return reshape(total, x.shape);
}

/**
 * A pixel loss reduces over classes and then over pixels. Fused into the second reduction, the
 * first runs on too few threads, so its result is written out instead.
 */
export function isolateReductions(graph: Graph): Graph {
  const replacements = new Map<Node, Node>();
  for (const x of topologicalOrder(graph.outputs)) {
    if (x.op === 'reduce' && sizeOf(x.shape) >= LARGE_RESULT) {
      replacements.set(x, barrier(unrolled(x) ?? { ...x }));
    }
  }
  return replace(graph, replacements);
}
