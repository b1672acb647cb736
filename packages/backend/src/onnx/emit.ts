import {
  allocate,
  topologicalOrder,
  uniformValue,
  type Graph,
  type Node,
  type NodeOf,
} from '../graph/index.js';
import { emitMixRows, emitSuppress, emitTopIndices } from './emit-detection.js';
import { DATA_TYPES, ModelBuilder, type Attributes } from './model-builder.js';
import { nativeOperator } from './native.js';
import { partitionsIn, type Partition } from './partitions.js';
import type { LentWeight, OnnxModel } from './commands.js';

const OPERATORS = {
  neg: 'Neg',
  abs: 'Abs',
  exp: 'Exp',
  log: 'Log',
  sqrt: 'Sqrt',
  tanh: 'Tanh',
  sigmoid: 'Sigmoid',
  erf: 'Erf',
  sin: 'Sin',
  cos: 'Cos',
  floor: 'Floor',
  round: 'Round',
  not: 'Not',
  add: 'Add',
  sub: 'Sub',
  mul: 'Mul',
  div: 'Div',
  rem: 'Mod',
  pow: 'Pow',
  max: 'Max',
  min: 'Min',
  and: 'And',
  or: 'Or',
  xor: 'BitwiseXor',
  shiftRight: 'BitShift',
  equal: 'Equal',
  less: 'Less',
  lessEqual: 'LessOrEqual',
};
const BINARY_ATTRIBUTES: Record<string, Attributes> = {
  shiftRight: { direction: 'RIGHT' },
  rem: { fmod: 1 },
};
const REDUCERS = { sum: 'ReduceSum', prod: 'ReduceProd', max: 'ReduceMax', min: 'ReduceMin' };

function emitMatmul(model: ModelBuilder, x: NodeOf<'matmul'>, nameOf: (x: Node) => string): string {
  const flags = [x.transposeA, x.transposeB];
  if (x.shape.length === 2) {
    return model.operator('Gemm', x.inputs.map(nameOf), { transA: +flags[0], transB: +flags[1] });
  }
  // MatMul repeats a lone matrix over the batch by itself.
  const isRepeated = (operand: Node): boolean =>
    operand.op === 'broadcast' && operand.inputs[0].shape.join() === operand.shape.slice(1).join();
  const operands = x.inputs.map((operand, at) => {
    const matrix = isRepeated(operand) && !x.inputs.every(isRepeated) ? operand.inputs[0] : operand;
    const perm = matrix.shape.length === 2 ? [1, 0] : [0, 2, 1];
    return flags[at] ? model.operator('Transpose', [nameOf(matrix)], { perm }) : nameOf(matrix);
  });
  return model.operator('MatMul', operands);
}

function isRelu(x: Node): boolean {
  if (x.op !== 'binary' || x.fn !== 'max' || x.dtype !== 'float32') return false;
  return uniformValue(x.inputs[1]) === 0 && x.inputs[1].shape.length === 0;
}

function emitNode(model: ModelBuilder, x: Node, nameOf: (x: Node) => string): string {
  if (x.op === 'matmul') return emitMatmul(model, x, nameOf);
  if (isRelu(x)) return model.operator('Relu', [nameOf(x.inputs[0])]);
  const operands = x.inputs.map(nameOf);
  const own = nativeOperator(x);
  if (own) {
    const lists = (own.lists ?? []).map((list) => (list ? model.integers(list) : ''));
    return model.operator(own.type, [...operands, ...lists], own.attributes, own.domain);
  }
  const [first] = operands;
  const withLists = (type: string, ...lists: (readonly number[])[]): string =>
    model.operator(type, [first, ...lists.map((list) => model.integers(list))]);
  const cast = (value: string): string =>
    model.operator('Cast', [value], { to: DATA_TYPES[x.dtype] });

  switch (x.op) {
    case 'constant':
      return model.initializer(x.values, x);
    case 'iota':
      return model.initializer(
        allocate(x).map((_, index) => index),
        x,
      );
    case 'unary':
    case 'compare':
      return model.operator(OPERATORS[x.fn], operands);
    case 'binary':
      return model.operator(OPERATORS[x.fn], operands, BINARY_ATTRIBUTES[x.fn]);
    case 'select':
      return model.operator('Where', operands);
    case 'convert':
      return cast(first);
    case 'reshape':
      return withLists('Reshape', x.shape);
    case 'broadcast':
      return withLists('Expand', x.shape);
    case 'transpose':
      return model.operator('Transpose', operands, { perm: x.order });
    case 'reverse': {
      const each = (value: number): number[] => x.axes.map(() => value);
      return withLists('Slice', each(-1), each(Number.MIN_SAFE_INTEGER), x.axes, each(-1));
    }
    case 'slice': {
      const ends = x.shape.map((length, axis) => x.start[axis] + (length - 1) * x.steps[axis] + 1);
      return withLists('Slice', x.start, ends, [...x.shape.keys()], x.steps);
    }
    case 'pad':
      return model.operator('Pad', [first, model.integers([...x.before, ...x.after]), operands[1]]);
    case 'concat':
      return model.operator('Concat', operands, { axis: x.axis });
    case 'reduce':
      return model.operator(REDUCERS[x.fn], [first, model.integers(x.axes)], { keepdims: 0 });
    case 'argReduce':
      return cast(
        model.operator(x.fn === 'max' ? 'ArgMax' : 'ArgMin', operands, {
          axis: x.axis,
          keepdims: 0,
        }),
      );
    case 'gather':
      // They are the same for a vector, of which Gather would copy each element with a call.
      return model.operator(x.shape.length === 1 ? 'GatherElements' : 'Gather', operands, {
        axis: x.axis,
      });
    case 'scatterAdd': {
      const { shape } = x.inputs[2];
      const column = model.operator('Reshape', [
        operands[1],
        model.integers(shape.map((length, axis) => (axis ? 1 : length))),
      ]);
      const indices = model.operator('Expand', [column, model.integers(shape)]);
      // ScatterND is shorter to write, but its threads race on repeated indices.
      return model.operator('ScatterElements', [first, indices, operands[2]], { reduction: 'add' });
    }
    case 'topIndices':
      return emitTopIndices(model, x, first);
    case 'suppress':
      return emitSuppress(model, x, operands);
    case 'mixRows':
      return emitMixRows(model, x, operands);
    case 'ramp':
      return model.operator('HardSigmoid', operands, {
        alpha: { float: x.slope },
        beta: { float: x.offset },
      });
    case 'softmax':
      return model.operator('Softmax', operands, { axis: -1 });
    case 'layerNorm':
      return model.operator('LayerNormalization', operands, { epsilon: { float: x.epsilon } });
    case 'gelu':
      return model.contribOperator('Gelu', operands);
    case 'attention':
      return model.contribOperator('MultiHeadAttention', operands, { num_heads: x.heads });
    default:
      throw new Error(`${x.op} must be rewritten before it is emitted as ONNX.`);
  }
}

/**
 * ONNX Runtime works back from the last output written. Putting the deepest first has it finish
 * each layer's update while that layer's tensors are in the cache, and free them early.
 */
function deepestFirst(outputs: readonly Node[]): Node[] {
  const depths = new Map<Node, number>();
  const depthOf = (x: Node): number => depths.get(x) ?? 0;
  for (const x of topologicalOrder(outputs))
    depths.set(x, 1 + Math.max(0, ...x.inputs.map(depthOf)));
  return outputs.toSorted((a, b) => depthOf(b) - depthOf(a));
}

/** What a file that others read calls its inputs and outputs, in order, and says of itself. */
export interface Labels {
  readonly inputs: readonly string[];
  readonly outputs: readonly string[];
  readonly metadata: Readonly<Record<string, string>>;
}

/** An ONNX model for a graph that `prepare` has been over. With `lends`, it holds no shared weights. */
export function emitOnnx(
  { inputs, outputs }: Graph,
  { labels, lends }: { labels?: Labels; lends?: boolean } = {},
): OnnxModel {
  const lent: LentWeight[] | undefined = lends ? [] : undefined;
  const model = new ModelBuilder(lent);
  const names = new Map(inputs.map((x, at) => [x, model.input(x, labels?.inputs[at])]));
  const partitions = partitionsIn(outputs);
  const emitSplit = ({ source, axis, pieces }: Partition): void => {
    const operands = [nameOf(source), model.integers(pieces.map(({ length }) => length))];
    const results = model.operators('Split', operands, pieces.length, { axis });
    pieces.forEach(({ slice }, at) => slice && names.set(slice, results[at]));
  };
  const nameOf = (x: Node): string => {
    const partition = partitions.get(x);
    if (partition && !names.has(x)) emitSplit(partition);
    const name = names.get(x) ?? emitNode(model, x, nameOf);
    names.set(x, name);
    return name;
  };
  // These are emitted only if a user asks for them: ONNX Runtime warns of an unused constant.
  for (const x of topologicalOrder(deepestFirst(outputs))) {
    if (x.op !== 'broadcast' && x.op !== 'constant') nameOf(x);
  }
  const outputTypes = outputs.map(({ dtype, shape }) => ({ dtype, shape }));
  if (labels) {
    outputs.forEach((x, at) => model.output(model.alias(nameOf(x), labels.outputs[at]), x));
    const bytes = model.finish(labels.metadata);
    return { bytes, inputs: labels.inputs, outputs: labels.outputs, outputTypes };
  }
  const outputNames = new Map<Node, string>();
  for (const x of new Set(outputs)) {
    const name = x.inputs.length > 0 ? nameOf(x) : model.operator('Identity', [nameOf(x)]);
    outputNames.set(x, model.output(name, x));
  }
  return {
    bytes: model.finish(),
    lent,
    inputs: inputs.map(nameOf),
    outputs: outputs.flatMap((x) => outputNames.get(x) ?? []),
    outputTypes,
  };
}
