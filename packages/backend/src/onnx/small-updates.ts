import { concat, node, reshape, sizeOf, sliceAxis, topologicalOrder } from '../graph/index.js';
import type { Graph, Node } from '../graph/index.js';

/** Above this size, copying a tensor in and out costs more than its nodes do. */
const SMALL = 2 ** 11;
/** Fewer chains, or shorter ones, save less than joining them costs. */
const LEAST_CHAINS = 8;
const LEAST_STEPS = 3;

const isScalar = ({ shape }: Node): boolean => sizeOf(shape) === 1;

/** The elementwise arithmetic that ends in some outputs, and in nothing else. */
interface Chain {
  /** Each after its operands. */
  readonly steps: Node[];
  /** Its operands from outside, but for scalars. */
  readonly sources: Node[];
}

function finalSteps(order: readonly Node[]): Set<Node> {
  const [steps, needed] = [new Set<Node>(), new Set<Node>()];
  for (const x of order.toReversed()) {
    const size = sizeOf(x.shape);
    const isElementwise =
      (x.op === 'unary' || x.op === 'binary') &&
      x.inputs.every((operand) => isScalar(operand) || sizeOf(operand.shape) === size);
    if (isElementwise && size > 1 && size <= SMALL && !needed.has(x)) steps.add(x);
    else for (const operand of x.inputs) needed.add(operand);
  }
  return steps;
}

function chainsOf(order: readonly Node[]): Chain[] {
  const steps = finalSteps(order);
  const members = new Map<Node, Node[]>();
  for (const x of order.filter((one) => steps.has(one))) {
    const joined = [...new Set(x.inputs.flatMap((operand) => members.get(operand) ?? [])), x];
    for (const step of joined) members.set(step, joined);
  }
  return [...new Set(members.values())].map((chain) => {
    const operands = new Set(chain.flatMap(({ inputs }) => inputs));
    return { steps: chain, sources: [...operands].filter((x) => !steps.has(x) && !isScalar(x)) };
  });
}

/** Equal for chains that do the same with the same scalars. */
function formOf({ steps, sources }: Chain, ids: ReadonlyMap<Node, number>): string {
  const own = [...sources, ...steps];
  const nameOf = (x: Node): string => (isScalar(x) ? `#${ids.get(x)}` : `${own.indexOf(x)}`);
  return steps
    .map((x) => `${'fn' in x && x.fn} ${x.dtype} ${x.inputs.map(nameOf).join()}`)
    .join(';');
}

/** What stands for each step of `chains`, once they run as one on their joined sources. */
function joinChains(chains: readonly Chain[]): [Node, Node][] {
  const [{ steps, sources }] = chains;
  const flat = (x: Node): Node => reshape(x, [sizeOf(x.shape)]);
  const joined = new Map(
    sources.map((x, at) => [
      x,
      concat(
        chains.map((chain) => flat(chain.sources[at])),
        0,
      ),
    ]),
  );
  const [{ shape }] = joined.values();
  return steps.flatMap((x, at) => {
    const operands = x.inputs.map((operand) => joined.get(operand) ?? reshape(operand, []));
    const whole = node(x, operands, { dtype: x.dtype, shape });
    joined.set(x, whole);
    let end = 0;
    return chains.map(({ steps: { [at]: step } }): [Node, Node] => {
      const size = sizeOf(step.shape);
      return [step, reshape(sliceAxis(whole, 0, (end += size) - size, size), step.shape)];
    });
  });
}

/**
 * Updates small variables together, as one vector. A network has hundreds, and an operator takes
 * far longer to start than to go through one of them.
 */
export function joinSmallUpdates(graph: Graph): Graph {
  const order = topologicalOrder(graph.outputs);
  const ids = new Map(order.map((x, id) => [x, id]));
  const alike = new Map<string, Chain[]>();
  for (const chain of chainsOf(order)) {
    if (chain.steps.length < LEAST_STEPS) continue;
    const form = formOf(chain, ids);
    alike.set(form, [...(alike.get(form) ?? []), chain]);
  }
  const groups = [...alike.values()].filter(({ length }) => length >= LEAST_CHAINS);
  const replacements = new Map(groups.flatMap(joinChains));
  return { ...graph, outputs: graph.outputs.map((x) => replacements.get(x) ?? x) };
}
