import { filterSpan, type NodeOf, type Pair, type TensorType } from '../../graph/index.js';
import { integers, type Value, type Writer } from './writer.js';

/** By default a GPU multiplies float32 as TF32, with ten bits of mantissa. */
function precision({ dtype }: TensorType): string {
  const level = `#stablehlo<precision ${dtype === 'float32' ? 'HIGHEST' : 'DEFAULT'}>`;
  return `precision_config = [${level}, ${level}]`;
}

export function emitMatmul(out: Writer, node: NodeOf<'matmul'>, a: Value, b: Value): Value {
  const last = a.shape.length - 1;
  const numbers = [
    ...(last === 2 ? ['lhs_batching_dimensions = [0], rhs_batching_dimensions = [0]'] : []),
    `lhs_contracting_dimensions = [${node.transposeA ? last - 1 : last}]`,
    `rhs_contracting_dimensions = [${node.transposeB ? last : last - 1}]`,
  ];
  const attributes = `dot_dimension_numbers = #stablehlo.dot<${numbers.join(', ')}>, ${precision(a)}`;
  return out.op('dot_general', [a, b], node, attributes);
}

interface Convolution {
  readonly layout: string;
  readonly strides: Pair;
  /** Before each image axis. What comes after follows from the size of the result. */
  readonly before: Pair;
  readonly inputDilations: Pair;
  readonly filterDilations: Pair;
  readonly featureGroups: number;
  readonly batchGroups: number;
  /** The heights and widths of the left operand, the right operand and the result. */
  readonly sizes: readonly [Pair, Pair, Pair];
}

const NONE: Pair = [1, 1];
const imageSize = ({ shape }: TensorType): Pair => [shape[1], shape[2]];
const filterSize = ({ shape }: TensorType): Pair => [shape[0], shape[1]];

/** The gradients take the forms that XLA recognises as cuDNN's backward convolutions. */
function convolution(out: Writer, operands: Value[], type: TensorType, form: Convolution): Value {
  const [input, filter, output] = form.sizes;
  const [inputSpan, span] = [
    filterSpan(input, form.inputDilations),
    filterSpan(filter, form.filterDilations),
  ];
  const padding = form.before.map((before, axis) => {
    const after = (output[axis] - 1) * form.strides[axis] + span[axis] - inputSpan[axis] - before;
    // Where the last stride has room to spare, even padding gives the same result and suits cuDNN.
    const isEvenSame = before >= after && before - after < form.strides[axis];
    return `[${before}, ${isEvenSame ? before : after}]`;
  });
  const attributes = [
    `dimension_numbers = #stablehlo.conv<${form.layout}>`,
    `window_strides = ${integers(form.strides)}`,
    `padding = dense<[${padding.join(', ')}]> : tensor<2x2xi64>`,
    `lhs_dilation = ${integers(form.inputDilations)}`,
    `rhs_dilation = ${integers(form.filterDilations)}`,
    `feature_group_count = ${form.featureGroups} : i64`,
    `batch_group_count = ${form.batchGroups} : i64`,
    precision(type),
  ];
  return out.op('convolution', operands, type, attributes.join(', '));
}

export function emitConv(out: Writer, node: NodeOf<'conv'>, x: Value, filter: Value): Value {
  return convolution(out, [x, filter], node, {
    layout: '[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]',
    strides: node.strides,
    before: [node.pads[0], node.pads[2]],
    inputDilations: NONE,
    filterDilations: node.dilations,
    featureGroups: node.groups,
    batchGroups: 1,
    sizes: [imageSize(x), filterSize(filter), imageSize(node)],
  });
}

/** [h, w, in / groups, out] → [h, w, in, out / groups] */
function regroup(out: Writer, filter: Value, groups: number): Value {
  if (groups === 1) return filter;
  const [height, width, inputs, allOutputs] = filter.shape;
  const outputs = allOutputs / groups;
  const type = (...shape: number[]): TensorType => ({
    dtype: filter.dtype,
    shape: [height, width, ...shape],
  });
  const split = out.op('reshape', [filter], type(inputs, groups, outputs));
  const order = `permutation = ${integers([0, 1, 3, 2, 4])}`;
  const swapped = out.op('transpose', [split], type(groups, inputs, outputs), order);
  return out.op('reshape', [swapped], type(groups * inputs, outputs));
}

export function emitConvInputGrad(
  out: Writer,
  node: NodeOf<'convInputGrad'>,
  dy: Value,
  filter: Value,
): Value {
  const regrouped = regroup(out, filter, node.groups);
  const flipped = out.op('reverse', [regrouped], regrouped, `dimensions = ${integers([0, 1])}`);
  const span = filterSpan(filter.shape, node.dilations);
  return convolution(out, [dy, flipped], node, {
    layout: '[b, 0, 1, f]x[0, 1, o, i]->[b, 0, 1, f]',
    strides: NONE,
    before: [span[0] - 1 - node.pads[0], span[1] - 1 - node.pads[2]],
    inputDilations: node.strides,
    filterDilations: node.dilations,
    featureGroups: node.groups,
    batchGroups: 1,
    sizes: [imageSize(dy), filterSize(filter), imageSize(node)],
  });
}

export function emitConvFilterGrad(
  out: Writer,
  node: NodeOf<'convFilterGrad'>,
  x: Value,
  dy: Value,
): Value {
  return convolution(out, [x, dy], node, {
    layout: '[f, 0, 1, b]x[i, 0, 1, o]->[0, 1, b, f]',
    strides: node.dilations,
    before: [node.pads[0], node.pads[2]],
    inputDilations: NONE,
    filterDilations: node.strides,
    featureGroups: 1,
    batchGroups: node.groups,
    sizes: [imageSize(x), imageSize(dy), filterSize(node)],
  });
}
