import {
  sameShape,
  sizeOf,
  topologicalOrder,
  usersOf,
  type Graph,
  type Node,
  type NodeOf,
} from '../../graph/index.js';
import { CHANNEL_STEP, tapCount, type Geometry } from '../triton/geometry.js';
import { FILTER_STEP, MAX_COLUMNS } from '../triton/tiling.js';

/** The nodes that differentiate a unit. Those that the program does not need are absent. */
export interface UnitGradients {
  readonly dy: Node;
  readonly dx?: Node;
  readonly dfilter?: Node;
  readonly dscale?: Node;
  readonly dshift?: Node;
}

/** conv(relu(x · scale + shift), filter), where nothing else needs the activated map. */
export interface Unit {
  readonly geometry: Geometry;
  readonly activation: Node;
  readonly conv: Node;
  readonly gradients?: UnitGradients;
}

/** Answers questions about a graph's edges. */
export class Edges {
  private readonly users: Map<Node, Node[]>;
  private readonly outputs: Set<Node>;
  private readonly positions: Map<Node, number>;
  readonly nodes: Node[];

  constructor(graph: Graph) {
    this.users = usersOf(graph);
    this.outputs = new Set(graph.outputs);
    this.nodes = [...this.users.keys()];
    this.positions = new Map(this.nodes.map((x, at) => [x, at]));
  }

  usersOf(x: Node): Node[] {
    return this.users.get(x) ?? [];
  }

  /** Whether `x` is read by nothing but `readers`. */
  isOnlyFor(x: Node, ...readers: (Node | undefined)[]): boolean {
    return !this.outputs.has(x) && this.usersOf(x).every((user) => readers.includes(user));
  }

  dependsOn(x: Node, source: Node): boolean {
    const position = (node: Node): number => this.positions.get(node) ?? 0;
    return topologicalOrder([x], (node) => position(node) < position(source)).includes(source);
  }
}

/** Whether `x` sums an NHWC map over all but its channels. */
export function isChannelSum(x: Node): boolean {
  if (x.op !== 'reduce' || x.fn !== 'sum' || x.axes.includes(3)) return false;
  return sizeOf(x.shape) === x.inputs[0].shape[3];
}

function geometryOf(conv: NodeOf<'conv'>): Geometry | undefined {
  const [x, filter] = conv.inputs;
  const [batch, height, width, channels] = x.shape;
  const isPlain = conv.groups === 1 && sameShape(conv.strides, [1, 1]);
  if (!isPlain || !sameShape(conv.shape.with(3, channels), x.shape)) return undefined;
  if (channels % CHANNEL_STEP !== 0 || Math.max(sizeOf(x.shape), sizeOf(conv.shape)) >= 2 ** 30) {
    return undefined;
  }
  return {
    pixels: batch * height * width,
    size: [height, width],
    window: [filter.shape[0], filter.shape[1]],
    dilations: conv.dilations,
    before: [conv.pads[0], conv.pads[2]],
    channels,
    filters: Math.ceil(filter.shape[3] / FILTER_STEP) * FILTER_STEP,
  };
}

function windowKey(x: Node): string | undefined {
  return 'dilations' in x ? [x.strides, x.pads, x.dilations, x.groups].join() : undefined;
}

/** Matches what the gradients of `scaleShift` and of `conv` lower to, and nothing looser. */
function gradientsOf(conv: Node, edges: Edges): UnitGradients | undefined {
  const [activation, filter] = conv.inputs;
  const [x, scale, shift] = activation.inputs;
  const gate = edges
    .usersOf(shift)
    .find(
      (user) =>
        user.op === 'reluGate' &&
        activation.inputs.every((operand, at) => operand === user.inputs[at + 1]),
    );
  if (!gate) return undefined;
  const [dactivated] = gate.inputs;
  const isOwn = (user: Node, op: Node['op']): boolean =>
    user.op === op && windowKey(user) === windowKey(conv);
  if (!isOwn(dactivated, 'convInputGrad') || dactivated.inputs[1] !== filter) return undefined;
  const [dy] = dactivated.inputs;

  const productWith = (factor: Node): Node | undefined =>
    edges.usersOf(gate).find((y) => y.op === 'binary' && y.fn === 'mul' && y.inputs[1] === factor);
  const [dx, weighted] = [productWith(scale), productWith(x)];
  const dscale = weighted && edges.usersOf(weighted).find(isChannelSum);
  const dshift = edges.usersOf(gate).find(isChannelSum);
  const dfilter = edges
    .usersOf(dy)
    .find((y) => isOwn(y, 'convFilterGrad') && y.inputs[0] === activation && y.inputs[1] === dy);
  const isClosed =
    edges.isOnlyFor(dactivated, gate) &&
    edges.isOnlyFor(gate, dx, weighted, dshift) &&
    (!weighted || edges.isOnlyFor(weighted, dscale));
  return isClosed ? { dy, dx, dfilter, dscale, dshift } : undefined;
}

/** The units that our kernels can run, each after those that it depends on. */
export function findUnits(edges: Edges): Unit[] {
  return edges.nodes.flatMap((conv) => {
    if (conv.op !== 'conv') return [];
    const [activation] = conv.inputs;
    const geometry = geometryOf(conv);
    if (!geometry || activation.op !== 'scaleShift' || !activation.relu) return [];
    const isNarrow = tapCount(geometry) * geometry.filters <= MAX_COLUMNS;
    if (!isNarrow && tapCount(geometry) > 1) return [];
    const gradients = isNarrow ? gradientsOf(conv, edges) : undefined;
    const isFusable = edges.isOnlyFor(activation, conv, gradients?.dfilter);
    return isFusable ? [{ geometry, activation, conv, gradients }] : [];
  });
}
