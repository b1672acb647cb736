import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { Activation, BatchNorm, Conv, ResizeLike } from '@oodseg/ops';
import { channelsOf, connect, withDropout, type PartOptions } from '../blocks.js';
import { convUnit } from '../units.js';

/** Options of {@link atrousPyramidPooling}. */
export interface AsppOptions extends PartOptions {
  /** The channels of each branch and of the result. Default: 256. */
  readonly width?: number;
  /** The dilations of the 3×3 branches. Default: 3, 6 and 9, which suit a map at stride 32. */
  readonly rates?: readonly number[];
  /**
   * The dropout rate of the result, when called with `{ seed }`. Default: 0.5 from a width of 256
   * up, and below it width / (width + 256), which leaves the next layer with the same noise.
   */
  readonly dropout?: number;
}

/** Keeps the middle of a 3×3 Kaiming filter, at the variance of a 1×1 one. */
const MIDDLE_TAP = [0, 0, 0, 0, 3, 0, 0, 0, 0];

/**
 * Its outer taps start at zero. On a small crop they see only padding and never train, and random
 * ones would then add noise on every larger image.
 */
function atrousUnit(
  x: tfl.SymbolicTensor,
  rate: number,
  filters: number,
  { name, ...weights }: PartOptions,
): tfl.SymbolicTensor {
  const shape = { name: `${name}.conv`, filters, kernelSize: 3, dilations: rate };
  const conv = new Conv({ ...weights, ...shape });
  const filtered = connect(conv, x);
  const [kernel] = conv.weights;
  if (weights.initialize !== false) {
    tf.tidy(() => void kernel.write(tf.mul(kernel.read(), tf.tensor4d(MIDDLE_TAP, [3, 3, 1, 1]))));
  }
  return connect(new BatchNorm({ name: `${name}.norm`, relu: true }), filtered);
}

/** It has no batch norm, which would see one value for each image and fail on small batches. */
function imageBranch(
  x: tfl.SymbolicTensor,
  filters: number,
  { name, ...weights }: PartOptions,
): tfl.SymbolicTensor {
  const means = connect(tfl.layers.globalAveragePooling2d({ name: `${name}.pool` }), x);
  const asMap = tfl.layers.reshape({ name: `${name}.reshape`, targetShape: [1, 1, channelsOf(x)] });
  const conv = new Conv({
    ...weights,
    name: `${name}.conv`,
    filters,
    kernelSize: 1,
    useBias: true,
  });
  const projected = connect(conv, connect(asMap, means));
  const activated = connect(
    new Activation({ name: `${name}.relu`, activation: 'relu' }),
    projected,
  );
  return connect(new ResizeLike({ name: `${name}.resize` }), activated, x);
}

/**
 * Atrous spatial pyramid pooling (Chen et al. 2017): a 1×1 convolution, a dilated 3×3 one for each
 * rate, and the mean of the whole map, concatenated and fused by 1×1. N×H×W×C in, N×H×W×`width` out.
 */
export function atrousPyramidPooling(
  features: tfl.SymbolicTensor,
  {
    name = 'aspp',
    width = 256,
    rates = [3, 6, 9],
    dropout = Math.min(width / (width + 256), 0.5),
    ...weights
  }: AsppOptions = {},
): tfl.SymbolicTensor {
  const pointwise = { ...weights, filters: width, kernelSize: 1 };
  const joined = connect(
    tfl.layers.concatenate({ name: `${name}.join` }),
    convUnit(features, { ...pointwise, name: `${name}.local` }),
    ...rates.map((rate, index) =>
      atrousUnit(features, rate, width, { ...weights, name: `${name}.atrous.${index}` }),
    ),
    imageBranch(features, width, { ...weights, name: `${name}.image` }),
  );
  const fused = convUnit(joined, { ...pointwise, name: `${name}.fuse` });
  return withDropout(fused, name, dropout);
}
