// Finds the groups of nodes that one integer operator can stand for.
import { floatsOf, foldConstants, isPointwise, rewrite, sameShape } from '../../graph/index.js';
import { clipByRamp, gatingOf, hardSwishInputOf } from '../activations.js';
import { scaleBeforeSums } from '../skip-scales.js';
import { topologicalOrder, uniformValue, usersOf } from '../../graph/index.js';
import type { ConvWindow, Graph, Node, NodeOf, Shape } from '../../graph/index.js';

/** `input` convolved with `weights`, then · `scale` + `bias` for each channel. */
export interface Filter {
  readonly kind: 'filter';
  readonly input: Node;
  readonly weights: Float32Array;
  readonly shape: Shape;
  readonly window: ConvWindow;
  /** Absent where the filter stands for a pool, a gate, or a scale and shift alone. */
  readonly conv?: Node;
  readonly scale?: Float32Array;
  readonly bias?: Float32Array;
  /** Last, a factor for each channel that is computed as the program runs. */
  readonly gate?: Node;
}

/** A ReLU at the end of a filter or a sum is left out: it is the lowest level of the result. */
export type Pattern =
  | Filter
  | { readonly kind: 'sum'; readonly inputs: readonly Node[] }
  | { readonly kind: 'concat'; readonly inputs: readonly Node[] }
  | { readonly kind: 'hardSwish'; readonly input: Node }
  | { readonly kind: 'maxPool'; readonly input: Node; readonly pool: NodeOf<'pool'> };

/** Whether a pattern is a filter of one pixel. */
export const isMix = (pattern: Pattern): boolean =>
  pattern.kind === 'filter' && isPointwise(pattern.shape, pattern.window);

export const operandsOf = (pattern: Pattern): readonly Node[] =>
  'inputs' in pattern ? pattern.inputs : [pattern.input];

/** A frozen network in the form in which its ranges are measured and its patterns are found. */
export function forPatterns(frozen: Graph): Graph {
  return rewrite(scaleBeforeSums(frozen), foldConstants, clipByRamp);
}

/** Whether `x` is a convolution or a matrix product whose second operand is fixed. */
export function isWeighted(x: Node): boolean {
  return (x.op === 'conv' || x.op === 'matmul') && floatsOf(x.inputs[1]) !== undefined;
}

function isBinary(x: Node, fn: string): boolean {
  return x.op === 'binary' && x.fn === fn;
}

const isRelu = (x: Node): boolean => isBinary(x, 'max') && uniformValue(x.inputs[1]) === 0;
const endsInRelu = (x: Node): boolean => isRelu(x) || (x.op === 'scaleShift' && x.relu);

/** Whether `x` adds two tensors of its own shape. */
export function isSum(x: Node): boolean {
  return isBinary(x, 'add') && x.inputs.every(({ shape }) => sameShape(shape, x.shape));
}

function vectorOf(x: Node, fn: string): Float32Array | undefined {
  const isVector = isBinary(x, fn) && sameShape(x.inputs[1].shape, x.shape.slice(-1));
  return isVector && sameShape(x.inputs[0].shape, x.shape) ? floatsOf(x.inputs[1]) : undefined;
}

/** The fixed vector that `x` adds to its first operand, if it adds one. */
export const biasOf = (x: Node): Float32Array | undefined => vectorOf(x, 'add');

/** Likewise, the one by which it multiplies. */
export const scaleOf = (x: Node): Float32Array | undefined => vectorOf(x, 'mul');

/** A filter that gives each channel its own mean over a window: by default, of one pixel. */
export function channelFilter(input: Node, pool?: NodeOf<'pool'>): Filter {
  const { window: [height, width] = [1, 1], strides = [1, 1], pads = [0, 0, 0, 0] } = pool ?? {};
  const groups = input.shape[3];
  return {
    kind: 'filter',
    input,
    weights: new Float32Array(height * width * groups).fill(1 / (height * width)),
    shape: [height, width, 1, groups],
    window: { strides, pads, dilations: [1, 1], groups },
  };
}

/** The filter of a convolution with fixed weights. */
export function convFilter(x: Node): Filter | undefined {
  if (x.op !== 'conv') return undefined;
  const [input, filter] = x.inputs;
  const weights = floatsOf(filter);
  return weights && { kind: 'filter', input, weights, shape: filter.shape, window: x, conv: x };
}

function linearPattern(x: Node, isReadOnce: (x: Node) => boolean): Pattern | undefined {
  const [first] = x.inputs;
  const inner = (): Filter | undefined => (isReadOnce(first) ? convFilter(first) : undefined);
  if (x.op === 'scaleShift') {
    const [scale, bias] = x.inputs.slice(1).map(floatsOf);
    return scale && bias && { ...(inner() ?? channelFilter(first)), scale, bias };
  }
  if (!isBinary(x, 'add')) return convFilter(x);
  if (isSum(x)) return { kind: 'sum', inputs: x.inputs };
  const bias = biasOf(x);
  const filter = bias && inner();
  return filter && { ...filter, bias };
}

/** The pattern whose result is `x`. It takes in only nodes that nothing else reads. */
function patternOf(x: Node, isReadOnce: (x: Node) => boolean): Pattern | undefined {
  if (x.dtype !== 'float32' || x.shape.length !== 4) return undefined;
  const [input] = x.inputs;
  if (x.op === 'concat') return x.axis === 3 ? { kind: 'concat', inputs: x.inputs } : undefined;
  if (x.op === 'pool') {
    return x.fn === 'max' ? { kind: 'maxPool', input, pool: x } : channelFilter(input, x);
  }
  if (hardSwishInputOf(x)) return { kind: 'hardSwish', input };
  const gating = gatingOf(x);
  if (gating) return { ...channelFilter(gating.input), gate: gating.gate };
  return linearPattern(isRelu(x) && isReadOnce(input) ? input : x, isReadOnce);
}

/** The patterns of a graph, by their results, that read and give only maps which may be bytes. */
export function findPatterns(graph: Graph, mayBeBytes: (x: Node) => boolean): Map<Node, Pattern> {
  const users = usersOf(graph);
  const isReadBy = (x: Node, count: number): boolean =>
    users.get(x)?.length === count && !graph.outputs.includes(x);
  const found = new Map<Node, Pattern>();
  /** The input's grid will clip what only a hard swish can do without, and not what a ReLU would. */
  const ownsInput = ({ inputs: [input, gate] }: Node): boolean =>
    found.get(input)?.kind === 'filter' &&
    !endsInRelu(input) &&
    isReadBy(input, 2) &&
    isReadBy(gate, 1);
  for (const x of topologicalOrder(graph.outputs)) {
    const pattern = patternOf(x, (one) => isReadBy(one, 1));
    if (!pattern || ![x, ...operandsOf(pattern)].every(mayBeBytes)) continue;
    if (pattern.kind !== 'hardSwish' || ownsInput(x)) found.set(x, pattern);
  }
  return found;
}
