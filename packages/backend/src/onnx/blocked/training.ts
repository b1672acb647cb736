// ONNX Runtime's other depthwise kernel is far slower than the blocked one.
import { reduce, reshape, slice } from '../../graph/index.js';
import type { ConvWindow, Node, NodeOf, Rule } from '../../graph/index.js';
import { isDepthwise } from '../depthwise.js';
import { fromBlocks, slide, toBlocks } from './layout.js';

/** Slides each plane of `filters`, which is blocked as a map is, over its own plane of `x`. */
function slidePlanes(x: Node, filters: Node, window: ConvWindow): Node {
  return slide(x, reshape(filters, [x.shape[1], 1, ...filters.shape.slice(2)]), window);
}

function convInBlocks(conv: NodeOf<'conv'>, block: number): Node {
  const [x, filter] = conv.inputs;
  const filters = reshape(filter, [1, filter.shape[0], filter.shape[1], conv.groups]);
  return fromBlocks(slidePlanes(toBlocks(x, block), toBlocks(filters, block), conv), conv.groups);
}

/** The gradient of a filter is x convolved with dy, where strides and dilations swap parts. */
function filterGradInBlocks(grad: NodeOf<'convFilterGrad'>, block: number): Node {
  const { inputs, strides, dilations, pads, groups, shape } = grad;
  const [x, dy] = inputs.map((map) => toBlocks(map, block));
  const [count, channels, height, width] = x.shape;
  const window = { strides: dilations, dilations: strides, pads, groups };
  const slid = slidePlanes(reshape(x, [1, count * channels, height, width]), dy, window);
  const byImage = fromBlocks(reshape(slid, [count, channels, ...slid.shape.slice(2)]), groups);
  const total = reduce('sum', byImage, [0]);
  return reshape(slice(total, [0, 0, 0], [shape[0], shape[1], groups]), shape);
}

/** A rule for depthwise convolutions and their filter gradients, on the blocked kernels. */
export function depthwiseInBlocks(block: number): Rule {
  return (x) => {
    if (x.op === 'conv' && isDepthwise(x.inputs[1].shape, x.groups)) return convInBlocks(x, block);
    const isGradient = x.op === 'convFilterGrad' && isDepthwise(x.shape, x.groups);
    return isGradient ? filterGradInBlocks(x, block) : undefined;
  };
}
