import {
  concat,
  floatsOf,
  foldConstants,
  node,
  reshape,
  rewrite,
  sizeOf,
} from '../../graph/index.js';
import type { Graph, Node, Shape } from '../../graph/index.js';
import type { Int8Ranges } from '../../runtime.js';
import { convAttributes, poolAttributes } from '../channels-first.js';
import { integerAttention, suitsIntegerAttention } from './attention.js';
import { FOLD, foldedShape, foldFilter, suitsFolding } from './fold-pixels.js';
import { dequantise, inSteps, isEven, quantise, quantiseLinear } from './levels.js';
import { scaleAndZero, type Grid, type Levels } from './levels.js';
import type { IntegerOperators, Operand } from './operators.js';
import { biasOf, channelFilter, type Filter, type Pattern } from './patterns.js';
import { planInt8, type Plan } from './plan.js';
import { integerProductFor } from './products.js';
import { filterOperands, integerFilter, type IntegerFilter } from './weights.js';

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
    const bias = biasOf(x);
    const product = bias ? x.inputs[0] : x;
    const matrix = this.plan.isIntegerProduct(product) && floatsOf(product.inputs[1]);
    if (!matrix) {
      const inputs = x.inputs.map((operand) => this.floatOf(operand));
      const isInteger = x.op === 'attention' && suitsIntegerAttention(x);
      return isInteger ? integerAttention(x, inputs, this.operators) : node(x, inputs, x);
    }
    const [rows, { shape }] = product.inputs;
    const offsets = bias ?? new Float32Array(shape[1]);
    return integerProductFor(rows)(this.floatOf(rows), matrix, offsets, this.operators);
  }

  private levelsOf(x: Node): Levels {
    const pattern = this.plan.patterns.get(x);
    const known = this.levels.get(x) ?? (pattern ? this.inBytes(x, pattern) : this.rounded(x));
    this.levels.set(x, known);
    return known;
  }

  private rounded(x: Node): Levels {
    const grid = this.plan.gridOf(x);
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

  private filter(filter: Filter, to: Grid, shape: Shape): Levels {
    const { input, window } = filter;
    // Padding is one byte for all channels.
    const from = window.pads.some(Boolean) ? this.aligned(input) : this.levelsOf(input);
    const plain = integerFilter(filter, from, to, this.plan.rangesOf(input).mean);
    const convolve = (bytes: Node, integer: IntegerFilter, result: Shape): Node => {
      const operands = [
        bytes,
        ...scaleAndZero(1, from.zeros[0]),
        ...filterOperands(integer, to.zeros[0]),
      ];
      return this.operators.conv(operands, convAttributes(integer.window), result);
    };
    if (!suitsFolding(plain, input.shape, shape))
      return { ...to, bytes: convolve(from.bytes, plain, shape) };
    const wide = reshape(from.bytes, foldedShape(input.shape, FOLD));
    const result = convolve(wide, foldFilter(plain), foldedShape(shape, FOLD / window.strides[1]));
    return { ...to, bytes: reshape(result, shape) };
  }

  private inBytes(x: Node, pattern: Pattern): Levels {
    const { plan, operators } = this;
    switch (pattern.kind) {
      case 'filter':
        return this.filter(pattern, plan.gridOf(x), x.shape);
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
        return { ...to, bytes: operators.add(terms, [to.steps[0], to.zeros[0]]) };
      }
    }
  }
}

/** A frozen network, with what can be done on 8-bit integers done so. */
export function toInt8(frozen: Graph, ranges: Int8Ranges, operators: IntegerOperators): Graph {
  const graph = rewrite(frozen, foldConstants);
  const lowering = new Lowering(planInt8(graph, ranges), operators);
  return { inputs: graph.inputs, outputs: graph.outputs.map((x) => lowering.floatOf(x)) };
}
