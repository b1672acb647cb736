import {
  input,
  range,
  topologicalOrder,
  type BinaryFunction,
  type Graph,
  type Node,
  type NodeOf,
  type UnaryFunction,
} from '../../graph/index.js';
import type { KernelNode, XlaNode } from '../extensions.js';
import { emitSuppress, emitTopIndices, type Inline } from './ordering.js';
import { emitConv, emitConvFilterGrad, emitConvInputGrad, emitMatmul } from './products.js';
import { combiner, emitArgReduce, emitPool, emitReduce, scalar } from './reductions.js';
import { integers, namesText, typesText, typeText, Writer, type Value } from './writer.js';

const UNARY: Record<UnaryFunction, string> = {
  neg: 'negate',
  abs: 'abs',
  exp: 'exponential',
  log: 'log',
  sqrt: 'sqrt',
  tanh: 'tanh',
  sigmoid: 'logistic',
  erf: 'chlo.erf',
  sin: 'sine',
  cos: 'cosine',
  floor: 'floor',
  round: 'round_nearest_even',
  not: 'not',
};

const BINARY: Record<BinaryFunction, string> = {
  add: 'add',
  sub: 'subtract',
  mul: 'multiply',
  div: 'divide',
  pow: 'power',
  max: 'maximum',
  min: 'minimum',
  and: 'and',
  or: 'or',
  xor: 'xor',
  rem: 'remainder',
  shiftRight: 'shift_right_logical',
};

const COMPARISONS = { equal: 'EQ', less: 'LT', lessEqual: 'LE' };

function sliceAttributes({ start, steps, shape }: NodeOf<'slice'>): string {
  const limits = shape.map((length, axis) => start[axis] + (length - 1) * steps[axis] + 1);
  return `start_indices = ${integers(start)}, limit_indices = ${integers(limits)}, strides = ${integers(steps)}`;
}

function padAttributes({ before, after }: NodeOf<'pad'>): string {
  const between = integers(before.map(() => 0));
  return `edge_padding_low = ${integers(before)}, edge_padding_high = ${integers(after)}, interior_padding = ${between}`;
}

function gatherAttributes({ axis, shape }: NodeOf<'gather'>): string {
  const kept = range(shape.length).toSpliced(axis, 1).join(', ');
  const numbers = `offset_dims = [${kept}], collapsed_slice_dims = [${axis}], start_index_map = [${axis}], index_vector_dim = 1`;
  return `dimension_numbers = #stablehlo.gather<${numbers}>, slice_sizes = ${integers(shape.with(axis, 1))}`;
}

function scatterAttributes({ shape }: Node): string {
  const kept = range(shape.length).slice(1).join(', ');
  return `scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [${kept}], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>`;
}

function emitKernel(
  out: Writer,
  { kernel, results, aliases }: KernelNode,
  operands: Value[],
): Value[] {
  const ir = kernel.ir.replaceAll('"', '\\22').replaceAll('\n', '\\0A');
  const grid = `grid_x = ${kernel.programs} : i32, grid_y = 1 : i32, grid_z = 1 : i32`;
  const tuning = `num_warps = ${kernel.warps} : i32, num_stages = ${kernel.stages} : i32`;
  const aliasTexts = aliases.map(
    ([result, operand]) =>
      `#stablehlo.output_operand_alias<output_tuple_indices = [${results.length > 1 ? result : ''}], operand_index = ${operand}, operand_tuple_indices = []>`,
  );
  const rowMajor = (values: readonly Pick<Value, 'shape'>[]): string =>
    values
      .map(
        ({ shape: { length } }) => `dense<[${range(length).reverse()}]> : tensor<${length}xindex>`,
      )
      .join(', ');
  const attributes = [
    'call_target_name = "__gpu$xla.gpu.triton", backend_config = ""',
    `mhlo.backend_config = {name = "${kernel.name}", ir = "${ir}", ${grid}, ${tuning}, debug = false}`,
    `output_operand_aliases = [${aliasTexts.join(', ')}]`,
    `operand_layouts = [${rowMajor(operands)}], result_layouts = [${rowMajor(results)}]`,
  ];
  return out.ops('custom_call', operands, results, attributes.join(', '));
}

function emitNode(out: Writer, node: XlaNode, operands: Value[]): Value {
  const [x, y] = operands;
  const spread = (): Value[] => operands.map((operand) => out.broadcast(operand, node.shape));
  switch (node.op) {
    case 'constant':
      return out.constant(node.values, node);
    case 'iota':
      return out.op('iota', [], node, 'iota_dimension = 0 : i64');
    case 'unary':
      return out.op(UNARY[node.fn], operands, node);
    case 'binary':
      return out.op(BINARY[node.fn], spread(), node);
    case 'compare': {
      const [a, b] = spread();
      return out.compare(COMPARISONS[node.fn], a, b);
    }
    case 'select':
      return out.op('select', spread(), node);
    case 'convert':
    case 'reshape':
      return out.op(node.op, operands, node);
    case 'broadcast':
      return out.broadcast(x, node.shape);
    case 'transpose':
      return out.op('transpose', operands, node, `permutation = ${integers(node.order)}`);
    case 'reverse':
      return out.op('reverse', operands, node, `dimensions = ${integers(node.axes)}`);
    case 'slice':
      return out.op('slice', operands, node, sliceAttributes(node));
    case 'pad':
      return out.op('pad', operands, node, padAttributes(node));
    case 'concat':
      return out.op('concatenate', operands, node, `dimension = ${node.axis} : i64`);
    case 'reduce':
      return emitReduce(out, node, x);
    case 'argReduce':
      return emitArgReduce(out, node, x);
    case 'matmul':
      return emitMatmul(out, node, x, y);
    case 'gather':
      return out.op('gather', operands, node, gatherAttributes(node));
    case 'scatterAdd':
      return out.op(
        'scatter',
        operands,
        node,
        scatterAttributes(node),
        combiner(out, 'sum', x.dtype),
      );
    case 'topIndices':
      return emitTopIndices(out, inliner(out), node, x);
    case 'suppress':
      return emitSuppress(out, inliner(out), node, operands);
    case 'conv':
      return emitConv(out, node, x, y);
    case 'convInputGrad':
      return emitConvInputGrad(out, node, x, y);
    case 'convFilterGrad':
      return emitConvFilterGrad(out, node, x, y);
    case 'pool':
      return emitPool(out, node, x);
    case 'barrier':
      return out.op('optimization_barrier', operands, node);
    case 'update': {
      const starts = node.shape.map(() => 0).with(-1, node.start);
      const indices = starts.map((start) => scalar(out, start, 'int32'));
      return out.op('dynamic_update_slice', [...operands, ...indices], node);
    }
    default:
      throw new Error(
        `${node.op} has no StableHLO form: run the graph through \`optimize\` first.`,
      );
  }
}

function emitGraph(out: Writer, graph: Graph, inputs: readonly Value[]): Value[] {
  const values = new Map<XlaNode, Value[]>(graph.inputs.map((x, at) => [x, [inputs[at]]]));
  const valuesOf = (x: Node): Value[] => values.get(x) ?? [];
  const order: XlaNode[] = topologicalOrder(graph.outputs, (x) => values.has(x));
  for (const node of order) {
    const operands = node.inputs.flatMap(valuesOf);
    if (node.op === 'kernel') values.set(node, emitKernel(out, node, operands));
    else if (node.op === 'result') values.set(node, [operands[node.index]]);
    else values.set(node, [emitNode(out, node, operands)]);
  }
  return graph.outputs.flatMap(valuesOf);
}

function inliner(out: Writer): Inline {
  return (values, build) => {
    const inputs = values.map(input);
    return emitGraph(out, { inputs, outputs: build(...inputs) }, values);
  };
}

/** The StableHLO text of an optimised graph. `updates` maps outputs to the inputs donated for them. */
export function emitStableHlo(graph: Graph, updates: ReadonlyMap<number, number>): string {
  const out = new Writer();
  const inputs = graph.inputs.map((x) => out.fresh(x));
  const outputs = emitGraph(out, graph, inputs);
  const donations = new Map([...updates].map(([output, input]) => [input, output]));
  const parameters = inputs.map((x, index) => {
    const output = donations.get(index);
    const aliasing = output === undefined ? '' : ` {tf.aliasing_output = ${output} : i32}`;
    return `${x.name}: ${typeText(x)}${aliasing}`;
  });
  return [
    `module @oodseg {\nfunc.func @main(${parameters.join(', ')}) -> (${typesText(outputs)}) {`,
    ...out.lines,
    `return ${namesText(outputs)} : ${typesText(outputs)}\n}\n}\n`,
  ].join('\n');
}
