import type { Graph, HostValues, Node, NodeOf } from './primitives.js';

/** Every node that `outputs` depend on, each after its operands. */
export function topologicalOrder(outputs: readonly Node[], isDone?: (x: Node) => boolean): Node[] {
  const order: Node[] = [];
  const seen = new Set<Node>();
  // An explicit stack, because a training graph is deeper than the call stack.
  const stack = outputs.map((x) => ({ x, isExpanded: false })).reverse();
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { x, isExpanded } = top;
    if (isExpanded) order.push(x);
    else if (!seen.has(x) && !isDone?.(x)) {
      seen.add(x);
      stack.push({ x, isExpanded: true });
      for (const operand of x.inputs.toReversed()) stack.push({ x: operand, isExpanded: false });
    }
  }
  return order;
}

/** Returns a replacement of the same type, or `undefined` to keep the node. */
export type Rule = (x: Node) => Node | undefined;

/** Applies the first rule that fits to each node, operands first, and again to what it returns. */
export function rewrite(graph: Graph, ...rules: Rule[]): Graph {
  const results = new Map<Node, Node>();
  const resultOf = (x: Node): Node => results.get(x) ?? x;

  function visit(roots: readonly Node[]): Node[] {
    for (const original of topologicalOrder(roots, (x) => results.has(x))) {
      const inputs = original.inputs.map(resultOf);
      const isChanged = inputs.some((operand, at) => operand !== original.inputs[at]);
      const current: Node = isChanged ? { ...original, inputs } : original;
      let replacement: Node | undefined;
      for (const rule of rules) replacement ??= rule(current);
      const result = replacement && replacement !== current ? visit([replacement])[0] : current;
      results.set(original, result).set(result, result);
    }
    return roots.map(resultOf);
  }
  return { inputs: graph.inputs, outputs: visit(graph.outputs) };
}

const digests = new WeakMap<HostValues, string>();

/** Short arrays stand for themselves, and long ones by a 64-bit hash. */
export function digestOf(values: HostValues): string {
  const words =
    values instanceof Float32Array
      ? new Int32Array(values.buffer, values.byteOffset, values.length)
      : values;
  if (words.length <= 8) return words.join();
  let known = digests.get(values);
  if (!known) {
    let [low, high] = [1, 2];
    for (let at = 0; at < words.length; at++) {
      low = Math.imul(low ^ words[at], 0x85ebca6b);
      high = Math.imul(high + words[at], 0xc2b2ae35);
      low ^= low >>> 15;
      high ^= high >>> 13;
    }
    digests.set(values, (known = `${low}#${high}`));
  }
  return known;
}

const SAMPLE_SIZE = 256;

/** A hash of a sample of `values`. It tells most arrays apart, in no time however long they are. */
export function sampleDigest(values: HostValues): string {
  const step = Math.ceil(values.length / SAMPLE_SIZE) | 1;
  const sample = new Float32Array(Math.ceil(values.length / step));
  for (let at = 0; at < sample.length; at++) sample[at] = values[at * step];
  return digestOf(sample);
}

function sameValues(a: HostValues, b: HostValues): boolean {
  for (let at = 0; at < a.length && a !== b; at++) if (!Object.is(a[at], b[at])) return false;
  return true;
}

function describe(x: Node, ids: ReadonlyMap<Node, number>): string {
  return JSON.stringify(
    { ...x, inputs: x.inputs.map((operand) => ids.get(operand)) },
    (_, value) => (ArrayBuffer.isView(value) ? digestOf(value as HostValues) : value),
  );
}

/** Computes each distinct value once. */
export function deduplicate(graph: Graph): Graph {
  const ids = new Map<Node, number>();
  const firsts = new Map<string, Node>();
  // Hashing every weight would take a tenth of a program's start.
  const alike = new Map<string, NodeOf<'constant'>[]>();
  return rewrite(graph, (x) => {
    if (x.op === 'constant') {
      const key = `${x.dtype}[${x.shape.join()}]${sampleDigest(x.values)}`;
      const others = alike.get(key) ?? [];
      const first = others.find(({ values }) => sameValues(values, x.values));
      if (first) return first;
      alike.set(key, [...others, x]);
    } else if (x.op !== 'input') {
      const description = describe(x, ids);
      const first = firsts.get(description);
      if (first) return first;
      firsts.set(description, x);
    }
    ids.set(x, ids.size);
    return undefined;
  });
}

/** Equal for graphs that compute the same thing in the same way. */
export function structureKey({ inputs, outputs }: Graph): string {
  const order = topologicalOrder([...inputs, ...outputs]);
  const ids = new Map(order.map((x, id) => [x, id]));
  return order.map((x) => describe(x, ids)).join() + outputs.map((x) => ids.get(x)).join();
}

/** The nodes that read each node. */
export function usersOf({ outputs }: Graph): Map<Node, Node[]> {
  const users = new Map<Node, Node[]>();
  for (const x of topologicalOrder(outputs)) {
    users.set(x, []);
    for (const operand of x.inputs) users.get(operand)?.push(x);
  }
  return users;
}

/** The nodes on which some node that passes `test` depends. */
export function feeding({ outputs }: Graph, test: (x: Node) => boolean): Set<Node> {
  const ends = topologicalOrder(outputs).filter(test);
  return new Set(topologicalOrder(ends.flatMap((x) => x.inputs)));
}

/** The nodes that depend on some node that passes `test`. */
export function fedBy({ outputs }: Graph, test: (x: Node) => boolean): Set<Node> {
  const found = new Set<Node>();
  for (const x of topologicalOrder(outputs)) {
    if (x.inputs.some((operand) => found.has(operand) || test(operand))) found.add(x);
  }
  return found;
}

/** Whether `outputs` depend on the gradient of a filter. */
export function trainsConvolutions(outputs: readonly Node[]): boolean {
  return topologicalOrder(outputs).some(({ op }) => op === 'convFilterGrad');
}
