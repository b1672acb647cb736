import * as tf from '@tensorflow/tfjs-core';
import {
  add,
  broadcast,
  conv,
  convFilterGrad,
  convInputGrad,
  div,
  fill,
  maxPoolGrad,
  mul,
  pad,
  pool,
  reshape,
  sameShape,
  scaleShift,
  select,
  sizeOf,
  slice,
  sub,
  transpose,
  unary,
  type ConvWindow,
  type Node,
  type PoolWindow,
  type Shape,
} from '../graph/index.js';
import { activate, float, isNaN } from './elementwise.js';
import type { Lowering, Lowerings } from './lowering.js';

type Shape4D = [number, number, number, number];
type ConvAttrs = tf.FusedConv2DAttrs & { inputShape: Shape4D; filterShape: Shape4D };

const ORIGIN = [0, 0, 0, 0];
const TO_NHWC = [0, 2, 3, 1];
const TO_NCHW = [0, 3, 1, 2];

/** tfjs fixes the output size and the leading pads; the trailing pads follow from them. */
function windowOf(info: tf.backend_util.Conv2DInfo): ConvWindow & PoolWindow {
  const { top, left } = info.padInfo;
  const reachY = (info.outHeight - 1) * info.strideHeight + info.effectiveFilterHeight;
  const reachX = (info.outWidth - 1) * info.strideWidth + info.effectiveFilterWidth;
  const bottom = Math.max(0, reachY - top - info.inHeight);
  const right = Math.max(0, reachX - left - info.inWidth);
  return {
    window: [info.filterHeight, info.filterWidth],
    strides: [info.strideHeight, info.strideWidth],
    dilations: [info.dilationHeight, info.dilationWidth],
    pads: [top, bottom, left, right],
    groups: 1,
  };
}

/** A convolution and its two gradients. The kinds differ only in how filters are grouped. */
function convolutions(isDepthwise: boolean): Lowering<ConvAttrs>[] {
  const grouped = (shape: Shape): Shape =>
    isDepthwise ? [shape[0], shape[1], 1, shape[2] * shape[3]] : shape;
  const filterOf = (filter: Node): Node => reshape(float(filter), grouped(filter.shape));
  const reorder = (x: Node, attrs: ConvAttrs, order: number[]): Node =>
    attrs.dataFormat === 'NCHW' ? transpose(float(x), order) : float(x);

  function window(inputShape: Shape, filterShape: Shape, attrs: ConvAttrs): ConvWindow {
    const info = tf.backend_util.computeConv2DInfo(
      inputShape as Shape4D,
      filterShape as Shape4D,
      attrs.strides,
      attrs.dilations ?? 1,
      attrs.pad,
      attrs.dimRoundingMode,
      isDepthwise,
      tf.backend_util.convertConv2DDataFormat(attrs.dataFormat ?? 'NHWC'),
    );
    return { ...windowOf(info), groups: isDepthwise ? filterShape[2] : 1 };
  }

  const forward: Lowering<ConvAttrs> = ({ x, filter, bias, preluActivationWeights }, attrs) => {
    const slid = conv(
      reorder(x, attrs, TO_NHWC),
      filterOf(filter),
      window(x.shape, filter.shape, attrs),
    );
    const y = reorder(slid, attrs, TO_NCHW);
    const perChannel = (values: Node): Node =>
      attrs.dataFormat === 'NCHW' && values?.shape.length === 1
        ? reshape(values, [values.shape[0], 1, 1])
        : values;
    const biased = bias ? add(y, float(perChannel(bias))) : y;
    return activate(biased, attrs, perChannel(preluActivationWeights));
  };
  const inputGrad: Lowering<ConvAttrs> = ({ dy, filter }, attrs) => {
    const { inputShape } = attrs;
    const shape =
      attrs.dataFormat === 'NCHW' ? TO_NHWC.map((axis) => inputShape[axis]) : inputShape;
    const slide = window(inputShape, filter.shape, attrs);
    // conv2dTranspose may be given more pixels than its output reaches, and tfjs ignores the rest.
    const reached = conv(fill(0, { dtype: 'float32', shape }), filterOf(filter), slide).shape;
    const slopes = reorder(dy, attrs, TO_NHWC);
    const overlap = reached.map((length, axis) => Math.min(length, slopes.shape[axis]));
    const missing = reached.map((length, axis) => length - overlap[axis]);
    const fitted = pad(slice(slopes, ORIGIN, overlap), ORIGIN, missing);
    return reorder(convInputGrad(fitted, filterOf(filter), shape, slide), attrs, TO_NCHW);
  };
  const filterGrad: Lowering<ConvAttrs> = ({ x, dy }, attrs) => {
    const { filterShape } = attrs;
    const [images, slopes] = [x, dy].map((operand) => reorder(operand, attrs, TO_NHWC));
    const slide = window(x.shape, filterShape, attrs);
    return reshape(convFilterGrad(images, slopes, grouped(filterShape), slide), filterShape);
  };
  return [forward, inputGrad, filterGrad];
}

function poolWindow(x: Node, attrs: tf.MaxPoolAttrs): ConvWindow & PoolWindow {
  const { filterSize, strides, pad, dimRoundingMode } = attrs;
  return windowOf(
    tf.backend_util.computePool2DInfo(
      x.shape as Shape4D,
      filterSize,
      strides,
      1,
      pad,
      dimRoundingMode,
    ),
  );
}

/** The share of each window that lies inside the image: tfjs leaves padding out of a mean. */
function coverage(x: Node, window: PoolWindow): Node | number {
  if (window.pads.every((amount) => amount === 0)) return 1;
  return pool('mean', fill(1, { dtype: 'float32', shape: [1, x.shape[1], x.shape[2], 1] }), window);
}

function pooling(compute: (x: Node, window: PoolWindow) => Node): Lowering<tf.MaxPoolAttrs> {
  return ({ x }, attrs) => {
    const slide = poolWindow(x, attrs);
    const pooled = compute(float(x), slide);
    // tfjs's own shortcut, which it takes whatever the strides and padding.
    if (sizeOf(slide.window) === 1 && sameShape(pooled.shape, x.shape)) return x;
    // No runtime takes a window that lies wholly in the padding.
    const isOutside = slide.pads.some((amount, side) => amount >= slide.window[side >> 1]);
    return isOutside ? undefined : pooled;
  };
}

const maxPool = pooling((x, window) => pool('max', select(isNaN(x), -Infinity, x), window));

function avgPoolGrad({ dy, input }: Record<string, Node>, attrs: tf.MaxPoolAttrs): Node {
  const slide = poolWindow(input, attrs);
  const [height, width] = slide.window;
  const share = div(div(dy, coverage(input, slide)), height * width);
  const [count, rows, columns, channels] = dy.shape;
  const isTiling = slide.strides.join() === slide.window.join() && !slide.pads.some(Boolean);
  if (!isTiling) {
    const ones = fill(1, { dtype: 'float32', shape: [height, width, 1, channels] });
    return convInputGrad(share, ones, input.shape, { ...slide, groups: channels });
  }
  const cells = reshape(share, [count, rows, 1, columns, 1, channels]);
  const spread = broadcast(cells, [count, rows, height, columns, width, channels]);
  const covered = [count, rows * height, columns * width, channels];
  const uncovered = input.shape.map((length, axis) => length - covered[axis]);
  return pad(reshape(spread, covered), ORIGIN, uncovered);
}

function batchNorm(inputs: Record<string, Node>, attrs: tf.FusedBatchNormAttrs): Node {
  const { x, mean, variance, scale, offset } = inputs;
  const factor = div(scale ?? 1, unary('sqrt', add(variance, attrs.varianceEpsilon ?? 0.001)));
  const shift = sub(offset ?? 0, mul(mean, factor));
  const channels = x.shape.slice(-1);
  const isPerChannel = [factor, shift].every(
    ({ shape }) => sizeOf(shape) === channels[0] && shape.at(-1) === channels[0],
  );
  return isPerChannel
    ? scaleShift(float(x), reshape(factor, channels), reshape(shift, channels), false)
    : add(mul(float(x), factor), shift);
}

const [plain, plainInputGrad, plainFilterGrad] = convolutions(false);
const [depthwise, depthwiseInputGrad, depthwiseFilterGrad] = convolutions(true);

export const CONVOLUTION: Lowerings = {
  [tf.Conv2D]: plain,
  [tf.FusedConv2D]: plain,
  [tf.Conv2DBackpropInput]: plainInputGrad,
  [tf.Conv2DBackpropFilter]: plainFilterGrad,
  [tf.DepthwiseConv2dNative]: depthwise,
  [tf.FusedDepthwiseConv2D]: depthwise,
  [tf.DepthwiseConv2dNativeBackpropInput]: depthwiseInputGrad,
  [tf.DepthwiseConv2dNativeBackpropFilter]: depthwiseFilterGrad,
  [tf.MaxPool]: ({ x }, attrs) => (x.dtype === 'float32' ? maxPool({ x }, attrs) : undefined),
  [tf.MaxPoolGrad]: ({ dy, input }, attrs: tf.MaxPoolGradAttrs) =>
    maxPoolGrad(float(input), dy, poolWindow(input, attrs)),
  [tf.AvgPool]: pooling((x, window) => div(pool('mean', x, window), coverage(x, window))),
  [tf.AvgPoolGrad]: avgPoolGrad,
  [tf.FusedBatchNorm]: batchNorm,
};
