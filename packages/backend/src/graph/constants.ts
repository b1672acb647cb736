import { range, sameShape, sizeOf, type Graph, type Node, type NodeOf } from './primitives.js';
import { topologicalOrder } from './passes.js';
import { node } from './values.js';

/** The nodes whose values depend on an input. */
export function varyingNodes({ outputs }: Graph): Set<Node> {
  const varying = new Set<Node>();
  for (const x of topologicalOrder(outputs)) {
    if (x.op === 'input' || x.inputs.some((operand) => varying.has(operand))) varying.add(x);
  }
  return varying;
}

/** A float32 constant that keeps its values, also where they are all equal. */
export function floats(values: Float32Array, shape: readonly number[] = [values.length]): Node {
  return node({ op: 'constant', values }, [], { dtype: 'float32', shape });
}

/** The values of a float32 constant, or of one number that is broadcast. */
export function floatsOf(x: Node): Float32Array | undefined {
  if (x.dtype !== 'float32') return undefined;
  if (x.op === 'constant') return x.values as Float32Array;
  const values = x.op === 'broadcast' ? floatsOf(x.inputs[0]) : undefined;
  return values?.length === 1 ? new Float32Array(sizeOf(x.shape)).fill(values[0]) : undefined;
}

const ARITHMETIC: Record<string, ((a: number, b: number) => number) | undefined> = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  div: (a, b) => a / b,
};

function combined(x: NodeOf<'binary'>, [a, b]: Float32Array[]): Float32Array | undefined {
  const combine = ARITHMETIC[x.fn];
  const repeats = ({ shape }: Node): boolean =>
    sameShape(shape, x.shape.slice(x.shape.length - shape.length));
  if (!combine || !x.inputs.every(repeats)) return undefined;
  const values = new Float32Array(sizeOf(x.shape));
  for (let at = 0, left = 0, right = 0; at < values.length; at++) {
    values[at] = combine(a[left], b[right]);
    if (++left === a.length) left = 0;
    if (++right === b.length) right = 0;
  }
  return values;
}

/** The values of a tensor of `shape`, with its axes in `order`. */
export function transposed<Values extends Float32Array | Uint8Array>(
  source: Values,
  shape: readonly number[],
  order: readonly number[],
): Values {
  let offsets = [0];
  const strideOf = (axis: number): number => sizeOf(shape.slice(axis + 1));
  // The first axis is left to the loop, so that the table of offsets stays small.
  for (const axis of order.slice(1)) {
    const steps = range(shape[axis]).map((index) => index * strideOf(axis));
    offsets = offsets.flatMap((offset) => steps.map((step) => offset + step));
  }
  const values = source.slice() as Values;
  const stride = strideOf(order[0]);
  for (let at = 0, start = 0; at < values.length; start += stride) {
    for (let index = 0; index < offsets.length; index++)
      values[at++] = source[start + offsets[index]];
  }
  return values;
}

function evaluated(x: Node, operands: Float32Array[]): Float32Array | undefined {
  if (x.op === 'reshape') return operands[0];
  if (x.op === 'transpose') return transposed(operands[0], x.inputs[0].shape, x.order);
  if (x.op === 'unary' && x.fn === 'sqrt') return operands[0].map(Math.sqrt);
  return x.op === 'binary' ? combined(x, operands) : undefined;
}

/** A rule for `rewrite` that does on the host what layers do to their weights before using them. */
export function foldConstants(x: Node): Node | undefined {
  const isFixed = ({ op }: Node): boolean => op === 'constant' || op === 'broadcast';
  if (x.op === 'broadcast' || x.inputs.length === 0 || !x.inputs.every(isFixed)) return undefined;
  const operands = x.inputs.flatMap((operand) => floatsOf(operand) ?? []);
  const values = operands.length === x.inputs.length ? evaluated(x, operands) : undefined;
  return values && floats(values, x.shape);
}
