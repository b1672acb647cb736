// On x86-64, ONNX Runtime has vectorised kernels for maps stored as [N, C / block, H, W, block].
// The shape of such a map reads as NCHW, with channels of zeros to fill the last block.
import { filterSpan, pad, reshape, transpose } from '../../graph/index.js';
import type { ConvWindow, Node, Shape } from '../../graph/index.js';
import { convAttributes } from '../channels-first.js';
import { isDepthwise } from '../depthwise.js';
import type { Attributes } from '../model-builder.js';
import { native } from '../native.js';

/** One of ONNX Runtime's operators for blocked maps. */
export function blockedOperator(
  type: string,
  attributes: Attributes,
  inputs: readonly Node[],
  shape: Shape,
): Node {
  return native({ domain: 'com.microsoft.nchwc', type, attributes }, inputs, shape);
}

const roundUp = (length: number, unit: number): number => Math.ceil(length / unit) * unit;

/** `x` with zeros after it, up to a multiple of `unit` along its last `axes` axes. */
export function filled(x: Node, unit: number, axes = 1): Node {
  const missing = x.shape.map((length, axis) =>
    axis < x.shape.length - axes ? 0 : roundUp(length, unit) - length,
  );
  return pad(
    x,
    missing.map(() => 0),
    missing,
  );
}

/** An NHWC map in blocks of `block` channels. */
export function toBlocks(x: Node, block: number): Node {
  const [count, height, width, channels] = x.shape;
  const shape = [count, roundUp(channels, block), height, width];
  // The operator reads channels in fours.
  return blockedOperator('ReorderInput', { channels_last: 1 }, [filled(x, 4)], shape);
}

/** The first `channels` channels of a blocked map, as NHWC. */
export function fromBlocks(x: Node, channels: number): Node {
  const [count, , height, width] = x.shape;
  const shape = [count, height, width, channels];
  return blockedOperator('ReorderOutput', { channels, channels_last: 1 }, [x], shape);
}

/**
 * A dense or depthwise filter in the order that its kernel reads. Its shape reads as OIHW.
 * With `isPlanar`, it is for a plain NCHW map of fewer channels than a block.
 */
export function blockedFilter(filter: Node, block: number, groups = 1, isPlanar = false): Node {
  const fillsInputs = !isPlanar && !isDepthwise(filter.shape, groups);
  const whole = filled(filter, block, fillsInputs ? 2 : 1);
  const [height, width, inputs, outputs] = whole.shape;
  const run = fillsInputs ? block : 1;
  const split = reshape(whole, [height * width, inputs / run, run, outputs / block, block]);
  return reshape(transpose(split, [3, 1, 0, 2, 4]), [outputs, inputs, height, width]);
}

/** What a convolution does to its result before storing it, in this order. */
export interface Epilogue {
  /** For every channel of the blocks. */
  readonly bias?: Node;
  /** A blocked map to add. It needs a `bias`. */
  readonly sum?: Node;
  readonly activation?: Attributes;
}

/** Convolves a blocked map with a blocked filter. Any `groups` but 1 means depthwise. */
export function slide(x: Node, filter: Node, window: ConvWindow, epilogue: Epilogue = {}): Node {
  const { bias, sum, activation } = epilogue;
  const [outputs, , ...taps] = filter.shape;
  const size = filterSpan(taps, window.dilations).map((span, axis) => {
    const length = x.shape[2 + axis] + window.pads[2 * axis] + window.pads[2 * axis + 1];
    return Math.floor((length - span) / window.strides[axis]) + 1;
  });
  const attributes = convAttributes({ ...window, groups: window.groups > 1 ? outputs : 1 });
  const operands = [x, filter, bias, sum].flatMap((operand) => operand ?? []);
  const shape = [x.shape[0], outputs, ...size];
  return blockedOperator('Conv', { ...attributes, ...activation }, operands, shape);
}
