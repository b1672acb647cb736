import type * as tfl from '@tensorflow/tfjs-layers';
import { Activation, BatchNorm, Conv, DepthwiseConv, type FilterInit } from '@oodseg/ops';
import { connect } from './blocks.js';

/** Options of {@link convUnit} and {@link separableUnit}. */
export interface ConvUnitOptions extends FilterInit {
  /** The prefix of its layers' names. */
  readonly name: string;
  readonly filters: number;
  readonly kernelSize: number;
  readonly strides?: number;
  /** One rate, or `[y, x]`. */
  readonly dilations?: number | readonly [y: number, x: number];
  /** Default: `'relu'`. */
  readonly activation?: 'relu' | 'leaky-relu';
}

function normalise(
  x: tfl.SymbolicTensor,
  name: string,
  activation: ConvUnitOptions['activation'] = 'relu',
): tfl.SymbolicTensor {
  const relu = activation === 'relu';
  const normalised = connect(new BatchNorm({ name: `${name}.norm`, relu }), x);
  if (relu) return normalised;
  return connect(new Activation({ name: `${name}.activation`, activation }), normalised);
}

/**
 * A convolution without bias, batch norm and an activation, as `NAME.conv` and `NAME.norm`. N×H×W×C
 * in, N×H′×W′×`filters` out, with H′ = ⌈H/strides⌉ for an odd kernel.
 */
export function convUnit(
  x: tfl.SymbolicTensor,
  { name, activation, ...conv }: ConvUnitOptions,
): tfl.SymbolicTensor {
  return normalise(connect(new Conv({ ...conv, name: `${name}.conv` }), x), name, activation);
}

/**
 * A depthwise-separable convolution without bias: `NAME.depthwise` filters each channel alone, then
 * the 1×1 `NAME.conv` mixes them.
 */
export function separableConv(
  x: tfl.SymbolicTensor,
  { name, filters, seed, initialize, ...window }: Omit<ConvUnitOptions, 'activation'>,
): tfl.SymbolicTensor {
  const weights = { seed, initialize };
  const depthwise = new DepthwiseConv({ ...window, ...weights, name: `${name}.depthwise` });
  const pointwise = new Conv({ ...weights, name: `${name}.conv`, filters, kernelSize: 1 });
  return connect(pointwise, connect(depthwise, x));
}

/**
 * {@link convUnit} with a depthwise-separable convolution: `NAME.depthwise` filters each channel
 * alone, and the 1×1 `NAME.conv` mixes them. The batch norm `NAME.norm` and an activation follow.
 */
export function separableUnit(
  x: tfl.SymbolicTensor,
  { activation, ...conv }: ConvUnitOptions,
): tfl.SymbolicTensor {
  return normalise(separableConv(x, conv), conv.name, activation);
}
