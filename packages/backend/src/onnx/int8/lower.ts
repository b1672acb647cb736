import { concat, floatsOf, node } from '../../graph/index.js';
import type { Graph, Node, Shape } from '../../graph/index.js';
import type { Int8Ranges } from '../../runtime.js';
import { convAttributes, poolAttributes } from '../channels-first.js';
import { dequantise, evenGrid, isEven, quantise, quantiseLinear } from './levels.js';
import { scaleAndZero, TOP_LEVEL, type Grid, type Levels } from './levels.js';
import type { IntegerOperators, Operand } from './operators.js';
import { biasOf, channelFilter, simplified, type Filter, type Pattern } from './patterns.js';
import { planInt8, type Plan } from './plan.js';
import { integerFilter, integerMatrix } from './weights.js';

const GATE_STEP = 1 / TOP_LEVEL;
/** ±8, beyond which the sigmoid is within half a step of its limits. */
const LOGIT_SCALE = [1 / 16, 128] as const;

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
      return node(x, inputs, x);
    }
    const [rows, { shape }] = product.inputs;
    const offsets = bias ?? new Float32Array(shape[1]);
    return this.operators.product(this.floatOf(rows), integerMatrix(matrix, shape), offsets);
  }

  private levelsOf(x: Node): Levels {
    const pattern = this.plan.patterns.get(x);
    const known =
      this.levels.get(x) ??
      (pattern ? this.inBytes(x, pattern) : quantise(this.floatOf(x), this.plan.gridOf(x)));
    this.levels.set(x, known);
    return known;
  }

  /** `x` on a grid whose `parts` are the same in every channel. */
  private evenIn(x: Node, ...parts: (keyof Grid)[]): Levels {
    const levels = this.levelsOf(x);
    if (parts.every((part) => isEven(levels[part]))) return levels;
    return this.filter(channelFilter(x), this.plan.gridOf(x, parts.includes('steps')), x.shape);
  }

  private filter(filter: Filter, to: Grid, shape: Shape): Levels {
    const { input, window } = filter;
    // Padding is one byte for all channels.
    const from = window.pads.some(Boolean) ? this.evenIn(input, 'zeros') : this.levelsOf(input);
    const { weights, steps, zero, bias } = integerFilter(filter, from, to);
    const operands = [
      ...[from.bytes, ...scaleAndZero(1, from.zeros[0])],
      ...[weights, steps, zero, ...scaleAndZero(1, to.zeros[0]), bias],
    ];
    return { ...to, bytes: this.operators.conv(operands, convAttributes(window), shape) };
  }

  /** A gate from 0 to 1 as bytes. One that is a function of `input` alone never leaves them. */
  private gateBytes(gate: Node, input: Node): Node {
    if (gate.inputs[0] !== input) return quantiseLinear(this.floatOf(gate), GATE_STEP, 0);
    const channels = input.shape[3];
    if (gate.op === 'ramp') {
      const [scale, bias] = [gate.slope, gate.offset].map((one) =>
        new Float32Array(channels).fill(one),
      );
      const line = { ...channelFilter(input), scale, bias };
      return this.filter(line, evenGrid(channels, GATE_STEP, 0), input.shape).bytes;
    }
    const logits = this.filter(
      channelFilter(input),
      evenGrid(channels, ...LOGIT_SCALE),
      input.shape,
    );
    return this.operators.elementwise('Sigmoid', [[logits.bytes, ...LOGIT_SCALE]], [GATE_STEP, 0]);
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
        const terms = pattern.inputs.map((term): Operand => {
          const { bytes, steps, zeros } = this.evenIn(term, 'steps', 'zeros');
          return [bytes, steps[0], zeros[0]];
        });
        const to = plan.gridOf(x);
        return { ...to, bytes: operators.elementwise('Add', terms, [to.steps[0], to.zeros[0]]) };
      }
      case 'gated': {
        // A gate only shrinks values, so they stay on their grid.
        const from = this.evenIn(pattern.input, 'zeros');
        const scale = [1, from.zeros[0]] as const;
        const gate: Operand = [this.gateBytes(pattern.gate, pattern.input), GATE_STEP, 0];
        return {
          ...from,
          bytes: operators.elementwise('Mul', [[from.bytes, ...scale], gate], scale),
        };
      }
    }
  }
}

/** A frozen network, with what can be done on 8-bit integers done so. */
export function toInt8(frozen: Graph, ranges: Int8Ranges, operators: IntegerOperators): Graph {
  const graph = simplified(frozen);
  const lowering = new Lowering(planInt8(graph, ranges), operators);
  return { inputs: graph.inputs, outputs: graph.outputs.map((x) => lowering.floatOf(x)) };
}
