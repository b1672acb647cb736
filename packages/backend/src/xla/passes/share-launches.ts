import { topologicalOrder, type Graph, type Node } from '../../graph/index.js';
import type { KernelNode, XlaNode } from '../extensions.js';
import { launchTogether, MOST_ARGUMENTS } from '../triton/batch.js';
import { VECTORS } from '../triton/elementwise.js';
import { replace } from './replace.js';

/** Groups up to this size recur in every layer of a block. */
const RECURRING = 4;

const isVectorKernel = (x: XlaNode): x is KernelNode =>
  x.op === 'kernel' && x.kernel.name === VECTORS;

/** The vector kernels by the most kernels on any path to them. No path joins two of one depth. */
function byDepth(order: readonly XlaNode[]): KernelNode[][] {
  const depths = new Map<XlaNode, number>();
  const groups = new Map<number, KernelNode[]>();
  for (const x of order) {
    const deepest = Math.max(0, ...x.inputs.map((operand) => depths.get(operand) ?? 0));
    depths.set(x, x.op === 'kernel' ? deepest + 1 : deepest);
    if (isVectorKernel(x)) groups.set(deepest, [...(groups.get(deepest) ?? []), x]);
  }
  return [...groups.values()];
}

/** Cuts a group wherever one launch would take too many arguments. */
function batchesOf(group: readonly KernelNode[]): KernelNode[][] {
  const texts = [...new Set(group.map(({ kernel }) => kernel.ir))];
  const batches: KernelNode[][] = [];
  let args = new Set<object>();
  for (const call of texts.flatMap((ir) => group.filter(({ kernel }) => kernel.ir === ir))) {
    const own = [...call.inputs, ...call.results];
    if (batches.length === 0 || args.size + own.length > MOST_ARGUMENTS) {
      batches.push([]);
      args = new Set();
    }
    for (const argument of own) args.add(argument);
    batches[batches.length - 1].push(call);
  }
  return batches;
}

/** XLA compiles a kernel once for each grid, so those that recur are rounded up to a few sizes. */
function gridsOf(batch: readonly KernelNode[]): number[] {
  return batch.map(({ kernel: { programs } }) =>
    batch.length > RECURRING ? programs : Math.max(128, 2 ** Math.ceil(Math.log2(programs))),
  );
}

/**
 * Starts the vector kernels that are ready together as one. A launch takes longer than their work,
 * and an optimiser has one of them for each weight.
 */
export function shareLaunches(graph: Graph): Graph {
  const order: XlaNode[] = topologicalOrder(graph.outputs);
  const shared = new Map<XlaNode, Node[]>();
  for (const batch of byDepth(order).flatMap(batchesOf)) {
    launchTogether(batch, gridsOf(batch)).forEach((results, at) => shared.set(batch[at], results));
  }
  const replacements = new Map<Node, Node>();
  for (const x of order) {
    const result = x.op === 'result' && shared.get(x.inputs[0])?.[x.index];
    if (result) replacements.set(x as XlaNode as Node, result);
  }
  return replace(graph, replacements);
}
