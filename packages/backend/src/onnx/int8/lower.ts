import {
  concat,
  floats,
  floatsOf,
  node,
  pad,
  reshape,
  sameShape,
  sizeOf,
  sliceAxis,
} from '../../graph/index.js';
import type { Graph, Node, Shape } from '../../graph/index.js';
import type { Int8Ranges } from '../../runtime.js';
import { convAttributes, poolAttributes } from '../channels-first.js';
import { isDepthwise } from '../depthwise.js';
import { integerAttention, suitsIntegerAttention } from './attention.js';
import { doublingFilter, repeated } from './doubling.js';
import { channelSums, swishGate } from './gates.js';
import { swishOutputGrid } from './grids.js';
import { FOLD, foldedShape, foldFilter, suitsFolding } from './fold-pixels.js';
import { dequantise, inSteps, isEven, quantise, quantiseLinear } from './levels.js';
import { scaleAndZero, type Grid, type Levels } from './levels.js';
import type { IntegerOperators, Operand } from './operators.js';
import {
  biasOf,
  channelFilter,
  convFilter,
  forPatterns,
  scaleOf,
  type Filter,
  type Pattern,
} from './patterns.js';
import { planInt8, type Plan } from './plan.js';
import { integerProductFor, scaledColumns } from './products.js';
import { filterMatrix, filterOperands, integerFilter, type IntegerFilter } from './weights.js';
import { uncut, withIdleChannels } from './whole-vectors.js';

/** Builds each node of a graph in float32, as bytes or both, as its readers ask. */
class Lowering {
  private readonly floats = new Map<Node, Node>();
  private readonly levels = new Map<Node, Levels>();

  constructor(
    private readonly plan: Plan,
    private readonly operators: IntegerOperators,
  ) {}

  floatOf(x: Node): Node {
    if (x.inputs.length === 0) return x;
    const known =
      this.floats.get(x) ??
      (this.plan.patterns.has(x) ? dequantise(this.levelsOf(x)) : this.inFloat(x));
    this.floats.set(x, known);
    return known;
  }

  private inFloat(x: Node): Node {
    const product = this.integerProduct(x);
    if (product) return product;
    const [map] = x.inputs;
    const sumsImage = x.op === 'reduce' && x.fn === 'sum' && sameShape(x.axes, [1, 2]);
    if (sumsImage && x.shape[0] === 1 && this.plan.patterns.has(map))
      return channelSums(this.levelsOf(map));
    const inputs = x.inputs.map((operand) => this.floatOf(operand));
    const isInteger = x.op === 'attention' && suitsIntegerAttention(x);
    return isInteger ? integerAttention(x, inputs, this.operators) : node(x, inputs, x);
  }

  /** `x`, if it is such a product with a float32 result, then any bias, and then any scale. */
  private integerProduct(x: Node): Node | undefined {
    const scale = scaleOf(x);
    const shifted = scale ? x.inputs[0] : x;
    const bias = biasOf(shifted);
    const product = bias ? shifted.inputs[0] : shifted;
    const last = !scale && this.plan.readsBytesLast(product) && convFilter(product);
    if (last) return reshape(this.lastProduct({ ...last, bias }), x.shape);
    const weights = this.plan.isIntegerProduct(product) && floatsOf(product.inputs[1]);
    if (!weights) return undefined;
    const [matrix, offsets] = [weights, bias ?? new Float32Array(x.shape[1])].map((values) =>
      scale ? scaledColumns(values, scale) : values,
    );
    const [rows] = product.inputs;
    return integerProductFor(rows)(this.floatOf(rows), matrix, offsets, this.operators);
  }

  /** A pointwise filter from bytes to float32, with a row for each pixel. */
  private lastProduct(filter: Filter): Node {
    const from = this.levelsOf(filter.input);
    const [, , inputs, outputs] = filter.shape;
    const units = { steps: new Float32Array(outputs).fill(1), zeros: new Float32Array(outputs) };
    const integer = integerFilter(filter, from, units, this.plan.rangesOf(filter.input).mean);
    const rows = reshape(from.bytes, [sizeOf(from.bytes.shape) / inputs, inputs]);
    const bias = floats(integer.factors.map((factor, at) => factor * integer.bias[at]));
    return this.operators.product(rows, filterMatrix(integer), { zero: from.zeros[0], bias });
  }

  private levelsOf(x: Node): Levels {
    const pattern = this.plan.patterns.get(x);
    const known = this.levels.get(x) ?? (pattern ? this.inBytes(x, pattern) : this.rounded(x));
    this.levels.set(x, known);
    return known;
  }

  private rounded(x: Node): Levels {
    const grid = this.plan.gridOf(x);
    const doubling = doublingFilter(x);
    if (doubling && this.plan.patterns.has(doubling.input))
      return this.filter(doubling, grid, x.shape, repeated);
    const [source] = x.inputs;
    if (x.op !== 'resample' || sizeOf(source.shape) > sizeOf(x.shape))
      return quantise(this.floatOf(x), grid);
    // A map that is enlarged is divided by its steps while it is small.
    const scaled = node(x, [inSteps(this.floatOf(source), grid)], x);
    return { ...grid, bytes: quantiseLinear(scaled, 1, grid.zeros[0]) };
  }

  /** `x` on a grid with one zero, and with steps in proportion to those of `like`. */
  private aligned(x: Node, like?: Grid): Levels {
    const levels = this.levelsOf(x);
    const ratios = levels.steps.map((step, at) => (like ? step / like.steps[at] : 1));
    const fits =
      isEven(levels.zeros) && ratios.every((ratio) => Math.abs(ratio / ratios[0] - 1) < 1e-5);
    return fits ? levels : this.filter(channelFilter(x), this.plan.gridOf(x), x.shape);
  }

  private filter(filter: Filter, to: Grid, shape: Shape, before = (bytes: Node) => bytes): Levels {
    const { input, window } = filter;
    // Padding is one byte for all channels.
    const from = window.pads.some(Boolean) ? this.aligned(input) : this.levelsOf(input);
    const plain = integerFilter(filter, from, to, this.plan.rangesOf(input).mean);
    const convolve = (bytes: Node, integer: IntegerFilter, result: Shape): Node => {
      const gate = filter.gate && reshape(this.floatOf(filter.gate), [shape[3]]);
      const operands = [
        bytes,
        ...scaleAndZero(1, from.zeros[0]),
        ...filterOperands(integer, to.zeros[0], gate && pad(gate, [0], [result[3] - shape[3]])),
      ];
      return this.operators.conv(operands, convAttributes(integer.window), result);
    };
    if (!filter.gate && suitsFolding(plain, input.shape, shape)) {
      const wide = reshape(from.bytes, foldedShape(input.shape, FOLD));
      const result = convolve(
        wide,
        foldFilter(plain),
        foldedShape(shape, FOLD / window.strides[1]),
      );
      return { ...to, bytes: reshape(result, shape) };
    }
    if (window.groups > 1 && !isDepthwise(filter.shape, window.groups))
      return { ...to, bytes: convolve(from.bytes, plain, shape) };
    const whole = uncut(from.bytes);
    const padded = withIdleChannels(plain, whole.shape[3]);
    const result = convolve(before(whole), padded, shape.with(3, padded.shape[3]));
    return { ...to, bytes: sliceAxis(result, 3, 0, shape[3]) };
  }

  private inBytes(x: Node, pattern: Pattern): Levels {
    const { plan, operators } = this;
    switch (pattern.kind) {
      case 'filter':
        return this.filter(pattern, plan.gridOf(x), x.shape);
      case 'hardSwish': {
        const from = this.levelsOf(pattern.input);
        const [gate, to] = [
          this.filter(...swishGate(pattern.input), x.shape),
          swishOutputGrid(from),
        ];
        const factors = [from, gate].map(({ bytes, steps, zeros }): Operand => [
          uncut(bytes),
          steps[0],
          zeros[0],
        ]);
        const bytes = operators.combine('mul', factors, [to.steps[0], to.zeros[0]]);
        return { ...to, bytes: sliceAxis(bytes, 3, 0, x.shape[3]) };
      }
      case 'maxPool': {
        const from = this.levelsOf(pattern.input);
        return {
          ...from,
          bytes: operators.maxPool(from.bytes, poolAttributes(pattern.pool), x.shape),
        };
      }
      case 'concat': {
        const parts = pattern.inputs.map((part) => this.levelsOf(part));
        const joined = (name: keyof Grid): Float32Array =>
          Float32Array.from(parts.flatMap((part) => [...part[name]]));
        const bytes = concat(
          parts.map((part) => part.bytes),
          3,
        );
        return { bytes, steps: joined('steps'), zeros: joined('zeros') };
      }
      case 'sum': {
        const to = plan.gridOf(x);
        const terms = pattern.inputs.map((term): Operand => {
          const { bytes, steps, zeros } = this.aligned(term, to);
          return [bytes, steps[0], zeros[0]];
        });
        return { ...to, bytes: operators.combine('add', terms, [to.steps[0], to.zeros[0]]) };
      }
    }
  }
}

/** A frozen network, with what can be done on 8-bit integers done so. */
export function toInt8(frozen: Graph, ranges: Int8Ranges, operators: IntegerOperators): Graph {
  const graph = forPatterns(frozen);
  const lowering = new Lowering(planInt8(graph, ranges), operators);
  return { inputs: graph.inputs, outputs: graph.outputs.map((x) => lowering.floatOf(x)) };
}
