// ONNX's image operators are NCHW. Each is wrapped in transposes, and those that meet cancel, so that
// a network runs in one layout from end to end.
import {
  filterSpan,
  floats,
  node,
  reshape,
  sameShape,
  sizeOf,
  transpose,
  max,
  type ConvWindow,
  type Node,
  type NodeOf,
  type Pads,
  type PoolWindow,
  type Shape,
} from '../graph/index.js';
import type { Attributes } from './model-builder.js';
import { native, nativeOperator, type NativeOperator } from './native.js';

const TO_NCHW = [0, 3, 1, 2];
const TO_NHWC = [0, 2, 3, 1];
/** From [height, width, inputs, outputs] to the order of ONNX's filters. */
export const TO_OIHW = [3, 2, 0, 1];

/** Unlike `transpose`, never a reshape, which would not cancel with its neighbour. */
function permute(x: Node, order: Shape): Node {
  const shape = order.map((axis) => x.shape[axis]);
  return node({ op: 'transpose', order }, [x], { dtype: x.dtype, shape });
}

const isFromNchw = (x: Node): boolean => x.op === 'transpose' && sameShape(x.order, TO_NHWC);
const toNchw = (x: Node): Node => (isFromNchw(x) ? x.inputs[0] : permute(x, TO_NCHW));
const nchwShape = (shape: Shape): number[] => TO_NCHW.map((axis) => shape[axis]);

/** `operator` on the NHWC map that is first among its operands, with an NHWC result of `shape`. */
export function inNchw(
  operator: NativeOperator,
  [x, ...rest]: readonly Node[],
  shape: Shape,
): Node {
  const result = native(operator, [toNchw(x), ...rest], nchwShape(shape), x.dtype);
  return permute(result, TO_NHWC);
}

function onnxPads([top, bottom, left, right]: Pads): number[] {
  return [top, left, bottom, right];
}

export function convAttributes({ strides, pads, dilations, groups }: ConvWindow): Attributes {
  return { strides, dilations, pads: onnxPads(pads), group: groups };
}

export function poolAttributes({ window, strides, pads }: PoolWindow): Attributes {
  return { kernel_shape: window, strides, pads: onnxPads(pads) };
}

export function poolOperator(x: NodeOf<'pool'>): { type: string; attributes: Attributes } {
  return x.fn === 'max'
    ? { type: 'MaxPool', attributes: poolAttributes(x) }
    : { type: 'AveragePool', attributes: { ...poolAttributes(x), count_include_pad: 1 } };
}

function transposedConvAttributes(grad: NodeOf<'convInputGrad'>): Attributes {
  const { shape, strides, pads, inputs } = grad;
  const span = filterSpan(inputs[1].shape, grad.dilations);
  const [excessY, excessX] = [0, 1].map(
    (axis) =>
      (inputs[0].shape[axis + 1] - 1) * strides[axis] +
      span[axis] -
      pads[2 * axis] -
      shape[axis + 1],
  );
  return {
    ...convAttributes(grad),
    pads: [pads[0], pads[2], Math.max(0, excessY), Math.max(0, excessX)],
    output_padding: [Math.max(0, -excessY), Math.max(0, -excessX)],
  };
}

/** A rule that turns the image nodes which are left into ONNX's operators. */
export function imageOperators(x: Node): Node | undefined {
  const { inputs, shape } = x;
  const filtered = (type: string, attributes: Attributes): Node =>
    inNchw({ type, attributes }, [inputs[0], transpose(inputs[1], TO_OIHW)], shape);
  switch (x.op) {
    case 'conv':
      return filtered('Conv', convAttributes(x));
    case 'convInputGrad':
      return filtered('ConvTranspose', transposedConvAttributes(x));
    case 'pool':
      return inNchw(poolOperator(x), inputs, shape);
    case 'scaleShift': {
      const moments = [0, 1].map((value) => floats(new Float32Array(shape[3]).fill(value)));
      const operator = { type: 'BatchNormalization', attributes: { epsilon: { float: 0 } } };
      const scaled = inNchw(operator, [...inputs, ...moments], shape);
      return x.relu ? max(scaled, 0) : scaled;
    }
    case 'resample': {
      const lists = [null, null, nchwShape(shape)];
      return inNchw({ type: 'Resize', attributes: { mode: 'linear' }, lists }, inputs, shape);
    }
    default:
      return undefined;
  }
}

/** A rule that makes the vector which is added to a convolution its bias. */
export function addBias(x: Node): Node | undefined {
  if (x.op !== 'binary' || x.fn !== 'add' || !isFromNchw(x.inputs[0])) return undefined;
  const [[conv], bias] = [x.inputs[0].inputs, x.inputs[1]];
  const isUnbiased = nativeOperator(conv)?.type === 'Conv' && conv.inputs.length === 2;
  if (!isUnbiased || !sameShape(bias.shape, [x.shape[3]])) return undefined;
  return permute(node(conv, [...conv.inputs, bias], conv), TO_NHWC);
}

const ELEMENTWISE = new Set([
  ...['unary', 'binary', 'ramp', 'convert'],
  ...['LeakyRelu', 'QuantizeLinear', 'DequantizeLinear'],
]);

/**
 * A rule that keeps a map in NCHW through what does not care about its layout. ONNX Runtime does so
 * by itself, but other readers of an exported file would transpose around each convolution.
 */
export function stayInNchw(x: Node): Node | undefined {
  if (x.op === 'transpose' && sameShape(x.order, TO_NCHW))
    return x.inputs.find(isFromNchw)?.inputs[0];
  if (x.shape.length !== 4 || !x.inputs.some(isFromNchw)) return undefined;
  if (x.op !== 'concat' && !ELEMENTWISE.has(nativeOperator(x)?.type ?? x.op)) return undefined;
  const inputs = x.inputs.map((operand) => {
    const isScalar = sizeOf(operand.shape) === 1 && !isFromNchw(operand);
    if (isScalar && x.op !== 'concat') return reshape(operand, []);
    return toNchw(reshape(operand, [1, 1, 1, ...operand.shape].slice(-4)));
  });
  const operation = x.op === 'concat' ? { ...x, axis: TO_NHWC[x.axis] } : x;
  return permute(node(operation, inputs, { ...x, shape: nchwShape(x.shape) }), TO_NHWC);
}
