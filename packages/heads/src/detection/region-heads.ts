import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { Conv, DepthwiseConv, pyramidRoiAlign } from '@oodseg/ops';
import { connect } from '../blocks.js';
import { PYRAMID_STRIDES } from '../feature-pyramid.js';
import { FullyConnected } from './fully-connected.js';
import { RegionNorm, type RegionCallOptions } from './region-norm.js';
import { leakyRelu, scaled, startSmall } from './shared.js';
import type { DetectorPartOptions } from './shared.js';

const BOX_REGION_SIZE = 7;
const MASK_REGION_SIZE = 14;

/** Options of {@link boxHead} and {@link maskHead}. */
export interface RegionHeadOptions extends DetectorPartOptions {
  /** K, the number of object classes, background apart. */
  readonly thingCount: number;
  /** Of the pyramid that the regions are cut from. Default: `width`. */
  readonly channels?: number;
}

function reshaped(x: tfl.SymbolicTensor, name: string, targetShape: number[]): tfl.SymbolicTensor {
  return connect(tfl.layers.reshape({ name, targetShape }), x);
}

/**
 * The box head of Fast R-CNN, two fully connected layers of 4·`width` units. It maps R×7×7×C regions
 * to R×(K + 1) class logits, background first, and R×K×4 deltas.
 */
export function boxHead(options: RegionHeadOptions): tfl.LayersModel {
  const { name = 'box_head', thingCount, width = 256, channels = width, ...weights } = options;
  const shape = [BOX_REGION_SIZE, BOX_REGION_SIZE, channels];
  const regions = tfl.input({ name: `${name}.regions`, shape });
  let hidden = regions;
  for (const prefix of [`${name}.0`, `${name}.1`]) {
    const layer = new FullyConnected({ ...weights, name: prefix, units: scaled(1024, width) });
    hidden = leakyRelu(connect(layer, hidden), prefix);
  }
  const predict = (prefix: string, targetShape: number[]): tfl.SymbolicTensor => {
    const units = tf.util.sizeFromShape(targetShape);
    const layer = new FullyConnected({ ...weights, name: prefix, units });
    const flat = connect(layer, hidden);
    startSmall(layer);
    return reshaped(flat, `${prefix}.reshape`, targetShape);
  };
  const outputs = [
    predict(`${name}.classes`, [thingCount + 1]),
    predict(`${name}.deltas`, [thingCount, 4]),
  ];
  return tfl.model({ name, inputs: regions, outputs });
}

/**
 * The mask head of Mask R-CNN with separable convolutions: four 3×3 units, ×2 upsampling and a 1×1.
 * It maps R×14×14×C regions to R×28×28×K logits. In training, call it with `regionWeights`.
 */
export function maskHead(options: RegionHeadOptions): tfl.LayersModel {
  const { name = 'mask_head', thingCount, width = 256, channels = width, ...weights } = options;
  const side = MASK_REGION_SIZE;
  const pointwise = (part: string, filters: number, useBias: boolean): Conv =>
    new Conv({ ...weights, name: `${name}.${part}`, filters, kernelSize: 1, useBias });
  const regions = tfl.input({ name: `${name}.regions`, shape: [side, side, channels] });
  let x = regions;
  for (const unit of [0, 1, 2, 3]) {
    const prefix = `${name}.${unit}`;
    x = connect(new DepthwiseConv({ ...weights, name: `${prefix}.depthwise`, kernelSize: 3 }), x);
    x = connect(pointwise(`${unit}.conv`, width, false), x);
    x = leakyRelu(connect(new RegionNorm({ name: `${prefix}.norm` }), x), prefix);
  }
  // A 2×2 transposed convolution is a 1×1 that gives four pixels. They are put in their places
  // last, when they have only K channels.
  x = leakyRelu(connect(pointwise('up', 4 * width, true), x), `${name}.up`);
  const classifier = pointwise('logits', thingCount, true);
  x = connect(classifier, reshaped(x, `${name}.pixels`, [side, 4 * side, width]));
  startSmall(classifier);
  x = reshaped(x, `${name}.pairs`, [side, side, 2, 2 * thingCount]);
  x = connect(tfl.layers.permute({ name: `${name}.interleave`, dims: [1, 3, 2, 4] }), x);
  const outputs = reshaped(x, `${name}.masks`, [2 * side, 2 * side, thingCount]);
  return tfl.model({ name, inputs: regions, outputs });
}

/**
 * Cuts N×R×4 `boxes` from a pyramid by RoIAlign, at the size that `head` takes, and runs it on them.
 * Each output starts with N×R.
 */
export function runOnRegions(
  head: tfl.LayersModel,
  pyramid: readonly tf.Tensor4D[],
  boxes: tf.Tensor3D,
  call: RegionCallOptions & { readonly training?: boolean } = {},
): tf.Tensor[] {
  return tf.tidy(() => {
    const [images, regions] = boxes.shape;
    const size = Number(head.inputs[0].shape[1]);
    const cut = pyramidRoiAlign(pyramid, boxes, { size, strides: PYRAMID_STRIDES });
    const outputs = head.call(tf.reshape(cut, [images * regions, size, size, -1]), call);
    return [outputs].flat().map((y) => tf.reshape(y, [images, regions, ...y.shape.slice(1)]));
  });
}
