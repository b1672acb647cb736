import { Activation, BatchNorm, Conv, DepthwiseConv, Dropout, SqueezeExcite } from '@oodseg/ops';
import type { ActivationName, SqueezeExciteArgs } from '@oodseg/ops';
import * as tfl from '@tensorflow/tfjs-layers';
import { chain } from './chain.js';
import type { BackboneOptions } from './definition.js';

/** An inverted residual (Sandler et al. 2018): widen, convolve each channel, narrow. */
export interface Block {
  readonly kernelSize: number;
  readonly strides: number;
  /** Channels of the depthwise convolution. Absent where the block does not widen its input. */
  readonly expanded?: number;
  readonly filters: number;
  readonly activation: ActivationName;
  readonly excitation?: Pick<SqueezeExciteArgs, 'squeezed' | 'activation' | 'gate'>;
}

/** A 3×3 stem at stride 2, and stages of blocks. */
export interface InvertedResiduals {
  readonly stem: { readonly filters: number; readonly activation: ActivationName };
  readonly stages: readonly (readonly Block[])[];
}

/** The nearest multiple of 8 that is no more than a tenth below `channels`. */
export function roundChannels(channels: number): number {
  const nearest = Math.max(8, Math.round(channels / 8) * 8);
  return nearest < 0.9 * channels ? nearest + 8 : nearest;
}

/** A batch norm called `name`, and `activation`. */
export function activatedNorm(name: string, activation: ActivationName): tfl.layers.Layer[] {
  if (activation === 'relu') return [new BatchNorm({ name, relu: true })];
  return [new BatchNorm({ name }), new Activation({ name: `${name}.act`, activation })];
}

/** Applies the network, and returns the output of each stage. */
export function stageOutputs(
  images: tfl.SymbolicTensor,
  { stem, stages }: InvertedResiduals,
  { dropout, ...init }: BackboneOptions,
): tfl.SymbolicTensor[] {
  let x = chain(
    images,
    new Conv({ name: 'conv_stem', filters: stem.filters, kernelSize: 3, strides: 2, ...init }),
    ...activatedNorm('bn1', stem.activation),
  );
  return stages.map((blocks, stage) => {
    for (const [index, block] of blocks.entries()) {
      x = invertedResidual(x, `blocks.${stage}.${index}`, block, { dropout, ...init });
    }
    return x;
  });
}

function invertedResidual(
  x: tfl.SymbolicTensor,
  name: string,
  { kernelSize, strides, expanded, filters, activation, excitation }: Block,
  { dropout, ...init }: BackboneOptions,
): tfl.SymbolicTensor {
  const pointwise = (part: string, width: number): Conv =>
    new Conv({ name: `${name}.${part}`, filters: width, kernelSize: 1, ...init });
  const widening = expanded
    ? [pointwise('conv_pw', expanded), ...activatedNorm(`${name}.bn1`, activation)]
    : [];
  const [middleNorm, narrowing, lastNorm] = expanded
    ? ['bn2', 'conv_pwl', 'bn3']
    : ['bn1', 'conv_pw', 'bn2'];
  const path = chain(
    x,
    ...widening,
    new DepthwiseConv({ name: `${name}.conv_dw`, kernelSize, strides, ...init }),
    ...activatedNorm(`${name}.${middleNorm}`, activation),
    ...(excitation ? [new SqueezeExcite({ name: `${name}.se`, ...excitation, ...init })] : []),
    pointwise(narrowing, filters),
    new BatchNorm({ name: `${name}.${lastNorm}` }),
  );
  if (strides > 1 || filters !== x.shape[3]) return path;
  const thinning = dropout ? [new Dropout({ name: `${name}.dropout`, rate: dropout })] : [];
  return chain([chain(path, ...thinning), x], tfl.layers.add({ name: `${name}.add` }));
}
