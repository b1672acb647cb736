import {
  filterSpan,
  pad,
  reduce,
  reshape,
  slice,
  type ConvWindow,
  type Node,
  type NodeOf,
  type Shape,
} from '../graph/index.js';
import { isDepthwise } from './depthwise.js';
import { convAttributes } from './channels-first.js';
import { native } from './native.js';

// On x86-64, ONNX Runtime has vectorised kernels for maps stored as [N, C / block, H, W, block].
// It picks them by itself for constant filters only; its other depthwise kernel is far slower.
const domain = 'com.microsoft.nchwc';
/** A multiple of the block of every processor, which is 8 or 16 channels. */
const BLOCK = 16;

/** NHWC in blocks, with channels of zeros to fill the last. Its shape reads as NCHW. */
function toBlocks(x: Node): Node {
  const filled = pad(x, [0, 0, 0, 0], [0, 0, 0, (BLOCK - (x.shape[3] % BLOCK)) % BLOCK]);
  const [count, height, width, channels] = filled.shape;
  const operator = { domain, type: 'ReorderInput', attributes: { channels_last: 1 } };
  return native(operator, [filled], [count, channels, height, width]);
}

function fromBlocks(x: Node, channels: number): Node {
  const [count, , height, width] = x.shape;
  const operator = { domain, type: 'ReorderOutput', attributes: { channels, channels_last: 1 } };
  return native(operator, [x], [count, height, width, channels]);
}

/** Slides each plane of `filters`, which is blocked as a map is, over its own plane of `x`. */
function slide(x: Node, filters: Node, window: ConvWindow, size: Shape): Node {
  const [count, groups] = x.shape;
  const planes = reshape(filters, [groups, 1, ...filters.shape.slice(2)]);
  const operator = { domain, type: 'Conv', attributes: convAttributes({ ...window, groups }) };
  return native(operator, [x, planes], [count, groups, ...size]);
}

function convInBlocks(conv: NodeOf<'conv'>): Node {
  const [x, filter] = conv.inputs;
  const filters = toBlocks(reshape(filter, [1, filter.shape[0], filter.shape[1], conv.groups]));
  return fromBlocks(slide(toBlocks(x), filters, conv, conv.shape.slice(1, 3)), conv.groups);
}

/** The gradient of a filter is x convolved with dy, where strides and dilations swap parts. */
function filterGradInBlocks(grad: NodeOf<'convFilterGrad'>): Node {
  const { inputs, strides, dilations, pads, groups, shape } = grad;
  const [x, dy] = inputs.map(toBlocks);
  const [count, channels, height, width] = x.shape;
  const span = filterSpan(dy.shape.slice(2), strides);
  const size = [height + pads[0] + pads[1], width + pads[2] + pads[3]].map(
    (length, axis) => Math.floor((length - span[axis]) / dilations[axis]) + 1,
  );
  const byImage = slide(
    reshape(x, [1, count * channels, height, width]),
    dy,
    { strides: dilations, dilations: strides, pads, groups },
    size,
  );
  const total = reduce(
    'sum',
    fromBlocks(reshape(byImage, [count, channels, ...size]), groups),
    [0],
  );
  return reshape(slice(total, [0, 0, 0], [shape[0], shape[1], groups]), shape);
}

/** Depthwise convolutions and their filter gradients, on the blocked kernels. */
export function depthwiseInBlocks(x: Node): Node | undefined {
  if (x.op === 'conv' && isDepthwise(x.inputs[1].shape, x.groups)) return convInBlocks(x);
  if (x.op === 'convFilterGrad' && isDepthwise(x.shape, x.groups)) return filterGradInBlocks(x);
  return undefined;
}
