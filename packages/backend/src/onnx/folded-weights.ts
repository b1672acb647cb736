// ONNX Runtime would fold what is done to a weight before its use anew for each shape, on one
// thread, and copy every step's result twice. Here that is run once, as a program of its own.
import { floats, input, rewrite, sizeOf, structureKey, topologicalOrder } from '../graph/index.js';
import type { Graph, HostValues, Node, NodeOf } from '../graph/index.js';
import { sharedFloats } from '../weight-array.js';
import type { Link } from './commands.js';
import { emitOnnx } from './emit.js';

/** Below this many values, ONNX Runtime's own folding is as cheap. */
const LEAST_SIZE = 2 ** 14;

interface Folded {
  readonly key: string;
  /** Empty until the device has carried out `fold`, so only programs may read them. */
  readonly values: Float32Array;
  readonly fold: number;
  users: number;
  /** Shows the garbage collector the size of its fold's results, as a device's program does. */
  ballast?: ArrayBuffer;
}

/** A graph with its weights folded, which needs these folds to have succeeded. */
export interface FoldedGraph {
  readonly graph: Graph;
  readonly folds: readonly number[];
  /** Call it once, when the graph's program is disposed of. */
  release(): void;
}

const isWeight = (x: Node): x is NodeOf<'constant'> =>
  x.op === 'constant' && x.dtype === 'float32' && x.values.length >= LEAST_SIZE;

function reshapeWeight(x: Node): Node | undefined {
  const [source] = x.inputs;
  if (x.op !== 'reshape' || !isWeight(source)) return undefined;
  return floats(source.values as Float32Array, x.shape);
}

/** The last nodes that are computed from weights and other constants alone. */
function foldable({ outputs }: Graph): Node[] {
  const [fixed, fromWeights, last] = [new Set<Node>(), new Set<Node>(), new Set<Node>()];
  for (const x of topologicalOrder(outputs)) {
    if (x.op !== 'input' && x.inputs.every((operand) => fixed.has(operand))) {
      fixed.add(x);
      if (isWeight(x) || x.inputs.some((operand) => fromWeights.has(operand))) fromWeights.add(x);
    } else {
      for (const operand of x.inputs.filter((one) => fromWeights.has(one))) {
        last.add(operand.op === 'broadcast' ? operand.inputs[0] : operand);
      }
    }
  }
  return [...last].filter((x) => x.op !== 'constant' && x.dtype === 'float32');
}

/** The graph of `outputs` that takes its weights as inputs, and their values. */
function takingWeights(outputs: readonly Node[]): { graph: Graph; weights: HostValues[] } {
  const weights = topologicalOrder(outputs).filter(isWeight);
  const inputs = new Map<Node, Node>(weights.map((x) => [x, input(x)]));
  const graph = rewrite({ inputs: [...inputs.values()], outputs }, (x) => inputs.get(x));
  return { graph, weights: weights.map(({ values }) => values) };
}

/** The folded weights of all programs on one device. Each lasts as long as a program uses it. */
export class FoldedWeights {
  private readonly known = new Map<string, Folded>();
  private readonly identities = new WeakMap<HostValues, number>();
  private nextId = 0;

  constructor(private readonly link: Link) {}

  /** Has the device compute what it has not yet, before it gets to any later command. */
  foldInto(prepared: Graph): FoldedGraph {
    const graph = rewrite(prepared, reshapeWeight);
    const fold = this.nextId++;
    const [used, fresh] = [new Map<Node, Folded>(), new Map<Node, Folded>()];
    for (const x of foldable(graph)) {
      const key = this.keyOf(x);
      const known = this.known.get(key);
      const folded = known ?? { key, values: sharedFloats(sizeOf(x.shape)), fold, users: 0 };
      if (!known) fresh.set(x, folded);
      this.known.set(key, folded);
      used.set(x, folded);
      folded.users++;
    }
    if (fresh.size > 0) this.compute(fold, fresh);
    return {
      graph: withConstants(graph, used),
      folds: [...new Set([...used.values()].map((folded) => folded.fold))],
      release: () => {
        for (const folded of used.values()) if (--folded.users === 0) this.known.delete(folded.key);
      },
    };
  }

  /** Weights count by identity, since their values never change and are slow to hash. */
  private keyOf(x: Node): string {
    const { graph, weights } = takingWeights([x]);
    const ids = weights.map((values) => {
      if (!this.identities.has(values)) this.identities.set(values, this.nextId++);
      return this.identities.get(values);
    });
    return ids.join() + structureKey(graph);
  }

  private compute(fold: number, fresh: ReadonlyMap<Node, Folded>): void {
    const { graph, weights } = takingWeights([...fresh.keys()]);
    const results = [...fresh.values()].map(({ values }) => values);
    const ballast = new ArrayBuffer(results.reduce((sum, { byteLength }) => sum + byteLength, 0));
    for (const folded of fresh.values()) folded.ballast = ballast;
    const inputs = weights.map((values, at) => ({ values, shape: graph.inputs[at].shape }));
    this.link.send({ kind: 'fold', fold, model: emitOnnx(graph), inputs, results });
  }
}

/** `rewrite` goes from the operands up, and would not show a node whose operand it has replaced. */
function withConstants({ inputs, outputs }: Graph, folded: ReadonlyMap<Node, Folded>): Graph {
  const results = new Map([...folded].map(([x, { values }]) => [x, floats(values, x.shape)]));
  const resultOf = (x: Node): Node => results.get(x) ?? x;
  for (const x of topologicalOrder(outputs, (one) => folded.has(one))) {
    if (x.inputs.some((operand) => results.has(operand))) {
      results.set(x, { ...x, inputs: x.inputs.map(resultOf) });
    }
  }
  return { inputs, outputs: outputs.map(resultOf) };
}
