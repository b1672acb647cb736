import {
  div,
  max,
  mul,
  pad,
  reshape,
  sizeOf,
  sliceAxis,
  sub,
  type Graph,
  type Node,
} from '../../graph/index.js';
import { update } from '../extensions.js';
import { fusedBackward, GRADIENT_FACTOR } from '../triton/backward.js';
import { fusedForward, type Activation } from '../triton/forward.js';
import { CHANNEL_STEP, tapCount } from '../triton/geometry.js';
import { backwardTiling, forwardTiling } from '../triton/tiling.js';
import { Edges, findUnits, isChannelSum, type Unit, type UnitGradients } from './find-units.js';
import { narrow, widen } from './precision.js';
import { replace } from './replace.js';

const widthOf = (x: Node): number => x.shape[3];
const firstChannels = (x: Node, count: number): Node => sliceAxis(x, 3, 0, count);
const padChannels = (x: Node, count: number): Node =>
  pad(x, [0, 0, 0, 0], [0, 0, 0, count - widthOf(x)]);
const affineOf = ({ inputs }: Node): Activation => [inputs[1], inputs[2]];

/**
 * Plans the kernels for a graph's units. Where a map grows by concatenation, as in a dense block,
 * it lives in one buffer of its final width, and so does its gradient. Nothing is then copied.
 */
class Fusion {
  readonly replacements = new Map<Node, Node>();
  private readonly edges: Edges;
  private readonly units: Map<Node, Unit>;
  /** For a map that a unit reads, the concatenation that extends it. */
  private readonly growth = new Map<Node, Node>();
  /** The state of its buffer once a map, or a gradient, is complete. */
  private readonly buffers = new Map<Node, Node>();
  private readonly gradientBuffers = new Map<Node, Node>();

  constructor(
    graph: Graph,
    private readonly cores: number,
  ) {
    this.edges = new Edges(graph);
    this.units = new Map(findUnits(this.edges).map((unit) => [unit.conv, unit]));
    for (const { activation } of this.units.values()) this.findGrowth(activation.inputs[0]);
    const concats = new Set(this.growth.values());
    const backwards = new Map<Node, Unit>();
    for (const unit of this.units.values()) {
      const { dx, dfilter, dscale, dshift } = unit.gradients ?? {};
      const first = dx ?? dfilter ?? dscale ?? dshift;
      if (first) backwards.set(first, unit);
    }
    for (const x of this.edges.nodes) {
      const unit = this.units.get(x);
      if (unit) this.planForward(unit);
      if (concats.has(x)) this.planConcat(x);
    }
    for (const x of this.edges.nodes) {
      const unit = backwards.get(x);
      if (unit?.gradients) this.planBackward(unit, unit.gradients);
    }
  }

  private findGrowth(x: Node): void {
    const longer = this.edges
      .usersOf(x)
      .find((y) => y.op === 'concat' && y.axis === 3 && y.inputs.length === 2 && y.inputs[0] === x);
    if (longer && widthOf(longer) % CHANNEL_STEP === 0 && sizeOf(longer.shape) < 2 ** 30) {
      this.growth.set(x, longer);
    }
  }

  private fullyGrown(x: Node): Node {
    const longer = this.growth.get(x);
    return longer ? this.fullyGrown(longer) : x;
  }

  /** A bfloat16 buffer whose first channels are `x`. */
  private bufferOf(x: Node): Node {
    const buffer = this.buffers.get(x) ?? padChannels(narrow(x), widthOf(this.fullyGrown(x)));
    this.buffers.set(x, buffer);
    return buffer;
  }

  private planConcat(concat: Node): void {
    const [head, tail] = concat.inputs;
    const buffer =
      this.buffers.get(concat) ?? update(this.bufferOf(head), narrow(tail), widthOf(head));
    this.buffers.set(concat, buffer);
    this.replacements.set(concat, widen(firstChannels(buffer, widthOf(concat))));
  }

  /** The activation that follows `unit` alone, so that its kernel can apply it. */
  private activationAfter({ conv, geometry }: Unit): Node | undefined {
    const [user] = this.edges.usersOf(conv);
    const isSole = user?.op === 'scaleShift' && user.relu && this.edges.isOnlyFor(conv, user);
    return isSole && geometry.filters === widthOf(conv) ? user : undefined;
  }

  private planForward(unit: Unit): void {
    const { geometry, activation, conv } = unit;
    const users = this.edges.usersOf(conv);
    const isPadded = geometry.filters !== widthOf(conv);
    const moments = isPadded ? [] : users.filter((y) => isChannelSum(y) || y.op === 'variance');
    const concat = users.find(
      (y) =>
        !isPadded &&
        y.inputs[1] === conv &&
        this.growth.get(y.inputs[0]) === y &&
        this.edges.dependsOn(conv, y.inputs[0]),
    );
    const after = this.activationAfter(unit);
    // A window would activate each pixel once for every tap, which costs more than writing it out.
    const isActivated = this.replacements.has(activation) || tapCount(geometry) > 1;
    const { y, buffer, sums } = fusedForward(
      {
        geometry,
        x: isActivated ? narrow(activation) : this.bufferOf(activation.inputs[0]),
        filter: narrow(padChannels(conv.inputs[1], geometry.filters)),
        before: isActivated ? undefined : affineOf(activation),
        after: after && affineOf(after),
        into: concat && {
          buffer: this.bufferOf(concat.inputs[0]),
          start: widthOf(concat.inputs[0]),
        },
        wantsResult: !this.edges.isOnlyFor(conv, concat, ...moments),
        wantsSums: moments.length > 0,
      },
      forwardTiling(geometry, this.cores),
    );
    if (y) this.replacements.set(after ?? conv, widen(firstChannels(y, widthOf(conv))));
    if (concat && buffer) this.buffers.set(concat, buffer);
    if (!sums) return;
    for (const moment of moments) {
      const mean = moment.inputs[1];
      const value = mean ? max(sub(div(sums[1], geometry.pixels), mul(mean, mean)), 0) : sums[0];
      this.replacements.set(moment, reshape(value, moment.shape));
    }
  }

  /** Where `dx` is only added to the first channels of an earlier gradient: that sum and gradient. */
  private accumulation({ dx, dy }: UnitGradients): { sum: Node; wider: Node } | undefined {
    const sum = dx && this.edges.usersOf(dx)[0];
    if (!dx || sum?.op !== 'binary' || sum.fn !== 'add') return undefined;
    const head = sum.inputs.find((term) => term !== dx);
    if (head?.op !== 'slice' || !this.edges.isOnlyFor(dx, sum)) return undefined;
    const [wider] = head.inputs;
    const isPrefix =
      [wider.shape.with(3, widthOf(dx)), head.shape, sum.shape].every(
        (shape) => shape.join() === dx.shape.join(),
      ) &&
      head.start.every((start) => start === 0) &&
      head.steps.every((step) => step === 1);
    const isComputed = wider.op !== 'input' && !this.units.has(wider);
    const fits = isComputed && widthOf(wider) % CHANNEL_STEP === 0 && sizeOf(wider.shape) < 2 ** 30;
    return isPrefix && fits && this.edges.dependsOn(dy, wider) ? { sum, wider } : undefined;
  }

  private setGradient(gradient: Node, buffer: Node): void {
    this.gradientBuffers.set(gradient, buffer);
    const stored = widen(firstChannels(buffer, widthOf(gradient)));
    this.replacements.set(gradient, mul(stored, 1 / GRADIENT_FACTOR));
  }

  private gradientBufferOf(gradient: Node): Node {
    // The copy still computes the gradient once the node itself has been replaced.
    const buffer =
      this.gradientBuffers.get(gradient) ?? narrow(mul({ ...gradient }, GRADIENT_FACTOR));
    this.setGradient(gradient, buffer);
    return buffer;
  }

  private planBackward({ geometry, activation, conv }: Unit, gradients: UnitGradients): void {
    const [x] = activation.inputs;
    // Reading the finished buffer lets the forward pass overwrite its earlier states.
    const grown = this.fullyGrown(x);
    const source = grown !== x && this.edges.dependsOn(gradients.dy, grown) ? grown : x;
    const accumulation = this.accumulation(gradients);
    const results = fusedBackward(
      {
        geometry,
        x: this.bufferOf(source),
        filter: narrow(padChannels(conv.inputs[1], geometry.filters)),
        before: affineOf(activation),
        dy: narrow(padChannels(gradients.dy, geometry.filters)),
        onto: accumulation && this.gradientBufferOf(accumulation.wider),
      },
      backwardTiling(geometry, this.cores),
    );
    const dx = accumulation?.sum ?? gradients.dx;
    if (dx) this.setGradient(dx, results.dx);
    const values = { ...results, dfilter: firstChannels(results.dfilter, widthOf(conv)) };
    for (const name of ['dfilter', 'dscale', 'dshift'] as const) {
      const node = gradients[name];
      if (node) this.replacements.set(node, reshape(values[name], node.shape));
    }
  }
}

/** Runs each scale, ReLU and convolution as one bfloat16 kernel forward and one backward. */
export function fuseUnits(graph: Graph, cores: number): Graph {
  return replace(graph, new Fusion(graph, cores).replacements);
}
