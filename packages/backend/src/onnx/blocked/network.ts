// ONNX Runtime picks the blocked layout by itself, but leaves it around gates, means and widths
// that do not fill a block, and knows no Winograd convolution. So it is chosen here.
import { broadcast, concat, floats, mul, node, reshape, sameShape } from '../../graph/index.js';
import { rewrite, topologicalOrder, transpose, type Graph, type Node } from '../../graph/index.js';
import { clipByRamp, leakyByOperator } from '../activations.js';
import { poolOperator } from '../channels-first.js';
import { dropIdleTaps } from '../idle-taps.js';
import { nativeOperator } from '../native.js';
import { layerFinder, type Layer } from './layers.js';
import { blockedFilter, blockedOperator, filled, fromBlocks, slide, toBlocks } from './layout.js';
import { slideByWinograd, suitsRowWinograd } from './row-winograd.js';
import { scaleBeforeSums } from '../skip-scales.js';

/** These leave finite numbers in the channels that only fill a block. */
const ELEMENTWISE = new Set(['add', 'sub', 'mul', 'max', 'min', 'sigmoid', 'ramp', 'LeakyRelu']);

/** A narrower map is logits, whose readers want NHWC, so it is reordered before it is enlarged. */
const WIDE = 32;

/** Holds each node of a graph in NHWC, and those that are computed so in blocks as well. */
class Layouts {
  private readonly plain = new Map<Node, Node>();
  private readonly blocked = new Map<Node, Node>();

  constructor(private readonly block: number) {}

  plainOf(x: Node): Node {
    return this.plain.get(x) ?? x;
  }

  /** Its operands must have been added. Of the two forms, the one that nothing reads drops out. */
  add(x: Node, layer?: Layer): void {
    const blocks = layer && this.suits(layer) ? this.layer(layer, x) : this.operation(x);
    if (blocks) {
      this.blocked.set(x, blocks);
      // One full block is NHWC already.
      const isPlain = x.shape[3] === this.block;
      this.plain.set(x, isPlain ? reshape(blocks, x.shape) : fromBlocks(blocks, x.shape[3]));
    } else if (x.inputs.some((operand) => this.plain.has(operand))) {
      this.plain.set(
        x,
        this.channelSums(x) ??
          node(
            x,
            x.inputs.map((one) => this.plainOf(one)),
            x,
          ),
      );
    }
  }

  private blocksOf(x: Node): Node {
    return this.blocked.get(x) ?? toBlocks(this.plainOf(x), this.block);
  }

  /** Scaling an image's few channels is not worth filling a block. */
  private suits({ input, window }: Layer): boolean {
    return window.groups === 1 || window.groups >= this.block || this.blocked.has(input);
  }

  private layer({ input, gate, filter, window, ...rest }: Layer, { shape }: Node): Node {
    const { block } = this;
    const epilogue = {
      bias: filled(rest.bias ?? floats(new Float32Array(shape[3])), block),
      sum: rest.sum && this.blocksOf(rest.sum),
      activation: rest.activation,
    };
    if (suitsRowWinograd(filter.shape, window, shape))
      return slideByWinograd(this.blocksOf(input), filter, window, block, epilogue);
    const isPlanar = input.shape[3] < block && !gate && !this.blocked.has(input);
    const weights = blockedFilter(filter, block, window.groups, isPlanar);
    const x = isPlanar ? transpose(this.plainOf(input), [0, 3, 1, 2]) : this.blocksOf(input);
    return slide(x, gate ? this.gated(weights, gate) : weights, window, epilogue);
  }

  /** A blocked 1×1 filter times a factor for each input channel: far smaller than the map. */
  private gated(weights: Node, gate: Node): Node {
    const { block } = this;
    const [outputs, inputs] = weights.shape;
    const factors = broadcast(reshape(this.blocksOf(gate), [inputs, 1]), [inputs, block]);
    const rows = reshape(weights, [outputs / block, inputs * block]);
    return reshape(mul(rows, reshape(factors, [inputs * block])), weights.shape);
  }

  /** A sum over each image. Columns go first, since one long run of additions would lose digits. */
  private channelSums(x: Node): Node | undefined {
    const map =
      x.op === 'reduce' &&
      x.fn === 'sum' &&
      sameShape(x.axes, [1, 2]) &&
      this.blocked.get(x.inputs[0]);
    if (!map) return undefined;
    const [count, channels, height, width] = map.shape;
    const columns = blockedOperator(
      'AveragePool',
      { kernel_shape: [height, 1] },
      [map],
      [count, channels, 1, width],
    );
    const means = blockedOperator('GlobalAveragePool', {}, [columns], [count, channels, 1, 1]);
    return mul(reshape(fromBlocks(means, x.shape[1]), x.shape), height * width);
  }

  /** `x` in blocks, if an operand is in blocks already and the layout has an operator for it. */
  private operation(x: Node): Node | undefined {
    const { block } = this;
    if (x.shape.length !== 4 || !x.inputs.some((one) => this.blocked.has(one))) return undefined;
    const [count, height, width, channels] = x.shape;
    const shape = [count, Math.ceil(channels / block) * block, height, width];
    const operands = (): Node[] =>
      x.inputs.map((one) => (one.shape.length ? this.blocksOf(one) : this.plainOf(one)));
    if (x.op === 'pool') {
      const { type, attributes } = poolOperator(x);
      return blockedOperator(type, attributes, operands(), shape);
    }
    if (x.op === 'resample') {
      const scales = [1, 1, ...[1, 2].map((axis) => x.shape[axis] / x.inputs[0].shape[axis])];
      const suits = x.bilinear && scales.every(Number.isInteger) && channels >= WIDE;
      const attributes = { scales, mode: 'linear', coordinate_transformation_mode: 'half_pixel' };
      return suits ? blockedOperator('Upsample', attributes, operands(), shape) : undefined;
    }
    if (x.op === 'concat') {
      const isWhole = x.inputs.slice(0, -1).every((part) => part.shape[3] % block === 0);
      return x.axis === 3 && isWhole ? concat(operands(), 1) : undefined;
    }
    const name = x.op === 'binary' || x.op === 'unary' ? x.fn : (nativeOperator(x)?.type ?? x.op);
    const isAligned = x.inputs.every(
      (one) => one.shape.length === 0 || sameShape(one.shape, x.shape),
    );
    return ELEMENTWISE.has(name) && isAligned ? node(x, operands(), { ...x, shape }) : undefined;
  }
}

/** A frozen network whose convolutions, and what lies between them, run on blocked maps. */
export function networkInBlocks(frozen: Graph, block: number): Graph {
  const graph = rewrite(scaleBeforeSums(frozen), dropIdleTaps, clipByRamp, leakyByOperator);
  const [layouts, layerOf] = [new Layouts(block), layerFinder(graph)];
  for (const x of topologicalOrder(graph.outputs)) layouts.add(x, layerOf(x));
  return { inputs: graph.inputs, outputs: graph.outputs.map((x) => layouts.plainOf(x)) };
}
