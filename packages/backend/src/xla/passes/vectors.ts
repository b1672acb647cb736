import { sizeOf, usersOf, type Graph, type Node } from '../../graph/index.js';
import type { XlaNode } from '../extensions.js';
import {
  fusedElementwise,
  isExpressible,
  operandStarts,
  storedForm,
} from '../triton/elementwise.js';
import { replace } from './replace.js';

/** Smaller clusters cost XLA nothing, and it may fuse them into their readers. */
const LEAST_MEMBERS = 3;
/** A kernel's arguments have to fit in 4 KB, and its values in registers. */
const MOST_MEMBERS = 128;

function sumsPartials(x: Node): boolean {
  return x.op === 'reduce' && (storedForm(x.inputs[0]) as XlaNode).op === 'result';
}

const isKernel = (x: XlaNode): boolean => x.op === 'kernel';

/** What is worth a kernel by itself, since many of its kind will share one launch. */
const isChore = (x: Node): boolean => sumsPartials(x) || x.dtype === 'bfloat16';

/**
 * Arithmetic on vectors and on anything that only goes into the new value of a variable, the sums
 * that our kernels leave unfinished, and the casts of their filters.
 */
function candidatesOf(users: Map<Node, Node[]>, updated: ReadonlyMap<Node, Node>): Set<Node> {
  const [candidates, updating] = [new Set<Node>(), new Set<Node>()];
  for (const [x, readers] of [...users].reverse()) {
    if (!isExpressible(x) || (x.op === 'reduce' && !sumsPartials(x))) continue;
    if (x.dtype === 'bfloat16' && !readers.every(isKernel)) continue;
    const isNeeded = readers.length > 0 || updated.has(x);
    if (isNeeded && readers.every((reader) => updating.has(reader))) updating.add(x);
    if (updating.has(x) || x.shape.length === 1 || isChore(x)) candidates.add(x);
  }
  return candidates;
}

/**
 * The most other operations on any path to each node. No path leaves the candidates of one level
 * and comes back to them, so they can run as one kernel. Level 0 is computed from inputs alone.
 */
function levelsOf(order: readonly Node[], candidates: ReadonlySet<Node>): Map<Node, number> {
  const levels = new Map<Node, number>();
  for (const x of order) {
    // An update's scalars must not set its parts on different levels.
    const isScalar = [x, ...x.inputs].every(({ shape }) => sizeOf(shape) === 1);
    const step = x.dtype !== 'bfloat16' && (candidates.has(x) || isScalar) ? 0 : 1;
    levels.set(x, Math.max(0, ...x.inputs.map((operand) => (levels.get(operand) ?? 0) + step)));
  }
  return levels;
}

/**
 * Runs the per-channel arithmetic between two large operations as one kernel, along with the
 * optimiser's update of whatever gradients are complete there. A deep network has thousands of
 * such operations. XLA launches many kernels for them and takes minutes to decide which.
 */
export function fuseVectors(graph: Graph, updates: ReadonlyMap<number, number>): Graph {
  const users = usersOf(graph);
  const order = [...users.keys()];
  const positions = new Map(order.map((x, at) => [x, at]));
  const outputs = new Set(graph.outputs);
  const replaces = new Map(
    [...updates].map(([to, from]) => [graph.outputs[to], graph.inputs[from]]),
  );
  const candidates = candidatesOf(users, replaces);
  const levels = levelsOf(order, candidates);

  /** Lays out all that is connected to `seed`. What has level 0 is recomputed where it is used. */
  function gather(seed: Node): { starts: Map<Node, number>; isAligned: boolean } {
    const starts = new Map([[seed, 0]]);
    let isAligned = true;
    const isOwn = (x: Node): boolean => candidates.has(x) && levels.get(x) === levels.get(seed);
    const place = (x: Node, start: number): void => {
      if (starts.has(x)) isAligned &&= starts.get(x) === start;
      else starts.set(x, start);
    };
    for (const [x, start] of starts) {
      operandStarts(x, start).forEach((operandStart, at) => {
        const operand = x.inputs[at];
        const isShared = candidates.has(operand) && levels.get(operand) === 0;
        if (isOwn(operand) || isShared) place(operand, operandStart);
      });
      for (const reader of isOwn(x) ? (users.get(x) ?? []).filter(isOwn) : []) {
        place(reader, start - operandStarts(reader, 0)[reader.inputs.indexOf(x)]);
      }
    }
    return { starts, isAligned };
  }

  const replacements = new Map<Node, Node>();
  const seen = new Set<Node>();
  for (const seed of order) {
    if (!candidates.has(seed) || levels.get(seed) === 0 || seen.has(seed)) continue;
    const { starts, isAligned } = gather(seed);
    for (const x of starts.keys()) seen.add(x);
    const isWorthIt =
      starts.size >= LEAST_MEMBERS || [...starts.keys()].some((x) => isChore(x) || replaces.has(x));
    if (!isAligned || !isWorthIt || starts.size > MOST_MEMBERS) continue;
    const sorted = [...starts].sort(
      ([a], [b]) => (positions.get(a) ?? 0) - (positions.get(b) ?? 0),
    );
    const isRoot = (x: Node): boolean =>
      levels.get(x) !== 0 && (outputs.has(x) || !users.get(x)?.every((y) => starts.has(y)));
    const roots = sorted.map(([x]) => x).filter(isRoot);
    const results = fusedElementwise({ starts: new Map(sorted), roots, replaces });
    roots.forEach((root, at) => replacements.set(root, results[at]));
  }
  return replace(graph, replacements);
}
