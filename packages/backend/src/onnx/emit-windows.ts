import {
  filterSpan,
  type ConvWindow,
  type NodeOf,
  type Pads,
  type PoolWindow,
} from '../graph/index.js';
import type { Attributes, ModelBuilder } from './model-builder.js';

// ONNX's image operators are NCHW. Each is wrapped in transposes, and ONNX Runtime cancels those
// that meet, so that a network runs in one layout from end to end.
function toNchw(model: ModelBuilder, x: string): string {
  return model.operator('Transpose', [x], { perm: [0, 3, 1, 2] });
}

function toNhwc(model: ModelBuilder, x: string): string {
  return model.operator('Transpose', [x], { perm: [0, 2, 3, 1] });
}

export function inNchw(
  model: ModelBuilder,
  type: string,
  [x, ...rest]: string[],
  attributes: Attributes,
): string {
  return toNhwc(model, model.operator(type, [toNchw(model, x), ...rest], attributes));
}

function onnxPads([top, bottom, left, right]: Pads): number[] {
  return [top, left, bottom, right];
}

export function convAttributes({ strides, pads, dilations, groups }: ConvWindow): Attributes {
  return { strides, dilations, pads: onnxPads(pads), group: groups };
}

function poolAttributes({ window, strides, pads }: PoolWindow): Attributes {
  return { kernel_shape: window, strides, pads: onnxPads(pads) };
}

function onnxFilter(model: ModelBuilder, filter: string): string {
  return model.operator('Transpose', [filter], { perm: [3, 2, 0, 1] });
}

export function emitConv(model: ModelBuilder, conv: NodeOf<'conv'>, [x, filter]: string[]): string {
  return inNchw(model, 'Conv', [x, onnxFilter(model, filter)], convAttributes(conv));
}

export function emitConvInputGrad(
  model: ModelBuilder,
  grad: NodeOf<'convInputGrad'>,
  [dy, filter]: string[],
): string {
  const { shape, strides, pads, inputs } = grad;
  const span = filterSpan(inputs[1].shape, grad.dilations);
  const [excessY, excessX] = [0, 1].map(
    (axis) =>
      (inputs[0].shape[axis + 1] - 1) * strides[axis] +
      span[axis] -
      pads[2 * axis] -
      shape[axis + 1],
  );
  return inNchw(model, 'ConvTranspose', [dy, onnxFilter(model, filter)], {
    ...convAttributes(grad),
    pads: [pads[0], pads[2], Math.max(0, excessY), Math.max(0, excessX)],
    output_padding: [Math.max(0, -excessY), Math.max(0, -excessX)],
  });
}

export function emitPool(model: ModelBuilder, pool: NodeOf<'pool'>, [x]: string[]): string {
  return pool.fn === 'max'
    ? inNchw(model, 'MaxPool', [x], poolAttributes(pool))
    : inNchw(model, 'AveragePool', [x], { ...poolAttributes(pool), count_include_pad: 1 });
}
