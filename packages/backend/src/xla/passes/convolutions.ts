import {
  conv,
  convFilterGrad,
  filterSpan,
  isPointwise,
  node,
  pad,
  reshape,
  sameShape,
  sizeOf,
  slice,
  transpose,
  type ConvWindow,
  type ElementType,
  type Node,
  type Pair,
  type Shape,
} from '../../graph/index.js';

const PLAIN: ConvWindow = { strides: [1, 1], pads: [0, 0, 0, 0], dilations: [1, 1], groups: 1 };

/** Tensor cores want this many channels, or a multiple. */
const PACKED_CHANNELS = 16;

function product(
  [a, b]: readonly Node[],
  flags: { transposeA: boolean; transposeB: boolean },
  { dtype, shape }: { dtype: ElementType; shape: Shape },
): Node {
  const flatten = (x: Shape): Shape => [sizeOf(x) / x[3], x[3]];
  const operands = [a, b].map((x) => reshape(x, flatten(x.shape)));
  return reshape(
    node({ op: 'matmul', ...flags }, operands, { dtype, shape: flatten(shape) }),
    shape,
  );
}

/** A 1×1 convolution, and each of its gradients, is a matrix product over the pixels. */
export function pointwiseAsMatmul(x: Node): Node | undefined {
  if (x.op !== 'conv' && x.op !== 'convInputGrad' && x.op !== 'convFilterGrad') return undefined;
  const filter = x.op === 'convFilterGrad' ? x : x.inputs[1];
  if (!isPointwise(filter.shape, x) || x.groups > 1) return undefined;
  const flags = { transposeA: x.op === 'convFilterGrad', transposeB: x.op === 'convInputGrad' };
  return product(x.inputs, flags, x);
}

/** [n, h·sy, w·sx, c] → [n, h, w, sy·sx·c] */
function spaceToDepth(x: Node, [sy, sx]: Pair): Node {
  const [count, height, width, channels] = x.shape;
  const cells = reshape(x, [count, height / sy, sy, width / sx, sx, channels]);
  const shape = [count, height / sy, width / sx, sy * sx * channels];
  return reshape(transpose(cells, [0, 1, 3, 2, 4, 5]), shape);
}

/** Pads or cuts the end of each axis. */
function fit(x: Node, shape: Shape): Node {
  const origin = shape.map(() => 0);
  const missing = shape.map((length, axis) => Math.max(0, length - x.shape[axis]));
  return slice(pad(x, origin, missing), origin, shape);
}

/**
 * A strided convolution of very few channels, such as a network's first, leaves tensor cores idle.
 * With each stride's cell of pixels stacked as channels it has stride 1 and enough of them.
 */
export function packStrides(x: Node): Node | undefined {
  if (x.op !== 'conv' && x.op !== 'convFilterGrad') return undefined;
  const { strides, pads } = x;
  const [images, second] = x.inputs;
  const [filter, result] = x.op === 'conv' ? [second, x] : [x, second];
  const [height, width, channels, filters] = filter.shape;
  const depth = sizeOf(strides) * channels;
  const isDense =
    x.groups === 1 && sameShape(filterSpan(filter.shape, x.dilations), [height, width]);
  if (!isDense || depth === channels || depth > PACKED_CHANNELS) return undefined;

  const taps = [Math.ceil(height / strides[0]), Math.ceil(width / strides[1])];
  const reach = taps.map((count, axis) => (result.shape[axis + 1] + count - 1) * strides[axis]);
  const shifted = pad(images, [0, pads[0], pads[2], 0], [0, 0, 0, 0]);
  const cells = spaceToDepth(fit(shifted, [images.shape[0], ...reach, channels]), strides);
  const packed = fit(cells, cells.shape.with(3, PACKED_CHANNELS));
  const packedShape = [...taps, PACKED_CHANNELS, filters];
  const wholeShape = [taps[0] * strides[0], taps[1] * strides[1], channels, filters];
  const swap = (y: Node, middle: Shape): Node =>
    transpose(reshape(y, [taps[0], ...middle, strides[1] * channels, filters]), [0, 2, 1, 3, 4]);

  if (x.op === 'conv') {
    const stacked = swap(fit(filter, wholeShape), [strides[0], taps[1]]);
    return conv(packed, fit(reshape(stacked, packedShape.with(2, depth)), packedShape), PLAIN);
  }
  const gradient = fit(
    convFilterGrad(packed, second, packedShape, PLAIN),
    packedShape.with(2, depth),
  );
  return fit(reshape(swap(gradient, [taps[1], strides[0]]), wholeShape), filter.shape);
}
