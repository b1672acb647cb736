import {
  convert,
  expandComposite,
  leadingAxes,
  max,
  mean,
  mul,
  rewrite,
  sub,
  usersOf,
  type Graph,
  type Node,
} from '../../graph/index.js';
import { replace } from './replace.js';

export const narrow = (x: Node): Node => convert(x, 'bfloat16');
export const widen = (x: Node): Node => convert(x, 'float32');

const isWidened = (x: Node): boolean => x.op === 'convert' && x.inputs[0].dtype === 'bfloat16';
const isProduct = ({ op }: Node): boolean => op === 'matmul' || /^conv(?!ert)/.test(op);

/** These read their operand from memory, or write it there. */
const MOVERS = new Set(['pool', 'maxPoolGrad', 'concat', 'resample']);
const CARRIERS = new Set([
  ...MOVERS,
  ...['scaleShift', 'reluGate', 'select', 'slice', 'pad', 'reshape', 'broadcast', 'transpose'],
]);

/** Whether an activation that goes in comes out as one. Reductions and losses end the trail. */
function carries(x: Node): boolean {
  if (x.dtype !== 'float32') return false;
  return x.op === 'binary' ? x.fn !== 'sub' && x.fn !== 'pow' : CARRIERS.has(x.op);
}

/**
 * The activations that XLA is likely to keep in memory: those on the way from one convolution to
 * another that have several readers. A chain between two of them is computed in float32 and
 * rounded once, which keeps the small terms of batch norm's gradient.
 */
function storedActivations(graph: Graph): Node[] {
  const users = usersOf(graph);
  const follows = new Set<Node>();
  for (const x of users.keys()) {
    const isSource = isWidened(x) || x.op === 'conv' || x.op === 'convInputGrad';
    if (isSource || (carries(x) && x.inputs.some((operand) => follows.has(operand))))
      follows.add(x);
  }
  const leads = new Set<Node>();
  const stored: Node[] = [];
  for (const x of [...follows].reverse()) {
    const readers = users.get(x) ?? [];
    const isNeeded = (y: Node): boolean =>
      isProduct(y) || y.dtype === 'bfloat16' || (carries(y) && leads.has(y));
    if (!readers.some(isNeeded)) continue;
    leads.add(x);
    if (carries(x) && (readers.length > 1 || MOVERS.has(readers[0].op))) stored.push(x);
  }
  return stored;
}

function inBfloat16(x: Node): Node | undefined {
  const [first, second] = x.inputs;
  if (x.op === 'convert' && x.dtype === 'bfloat16' && isWidened(first)) return first.inputs[0];
  if (x.op === 'variance' && isWidened(first)) {
    // One pass: what float32 loses to cancellation is below what bfloat16 holds of the values.
    return max(sub(mean(mul(first, first), leadingAxes(first)), mul(second, second)), 0);
  }
  if (x.op === 'attention') return expandComposite(x);
  if (!isProduct(x) || first.dtype !== 'float32') return undefined;
  const inputs = x.inputs.map(narrow);
  return x.op === 'matmul' ? { ...x, inputs } : widen({ ...x, inputs, dtype: 'bfloat16' });
}

/** Multiplies and stores activations in bfloat16. All other arithmetic stays float32. */
export function useBfloat16(graph: Graph): Graph {
  const rounded = storedActivations(graph).map((x) => [x, widen(narrow({ ...x }))] as const);
  return rewrite(replace(graph, new Map(rounded)), inBfloat16);
}
