import type * as tfl from '@tensorflow/tfjs-layers';
import { BatchNorm, Conv } from '@oodseg/ops';
import { connect, normReluConv, type PartOptions } from './blocks.js';

/** Options of the heads that give class logits. */
export interface ClassHeadOptions extends PartOptions {
  readonly classCount: number;
}

/** Batch norm, ReLU and a 1×1 convolution with bias: N×H×W×F features to N×H×W×C class logits. */
export function classHead(
  features: tfl.SymbolicTensor,
  { name = 'class_head', classCount, ...weights }: ClassHeadOptions,
): tfl.SymbolicTensor {
  const unit = { name, filters: classCount, kernelSize: 1, useBias: true };
  return normReluConv(features, { ...weights, ...unit });
}

/** The second head of Bevandić et al. 2019: N×H×W×F features to N×H×W×2 logits (inlier, outlier). */
export function outlierHead(
  features: tfl.SymbolicTensor,
  { name = 'outlier_head', ...weights }: PartOptions = {},
): tfl.SymbolicTensor {
  return classHead(features, { ...weights, name, classCount: 2 });
}

/** The head of DeVries and Taylor 2018: N×H×W×F features to the N×H×W×1 logit of a confidence. */
export function confidenceHead(
  features: tfl.SymbolicTensor,
  { name = 'confidence_head', ...weights }: PartOptions = {},
): tfl.SymbolicTensor {
  return classHead(features, { ...weights, name, classCount: 1 });
}

/**
 * A class head with C + 1 outputs, given apart: N×H×W×C for the known classes and N×H×W×1 for the
 * outlier class. The former's weights are named and shaped as in {@link classHead}.
 */
export function outlierClassHead(
  features: tfl.SymbolicTensor,
  { name = 'class_head', classCount, ...weights }: ClassHeadOptions,
): { classLogits: tfl.SymbolicTensor; outlierClassLogit: tfl.SymbolicTensor } {
  const activated = connect(new BatchNorm({ name: `${name}.norm`, relu: true }), features);
  const project = (part: string, filters: number): tfl.SymbolicTensor => {
    const shape = { name: `${name}.${part}`, filters, kernelSize: 1, useBias: true };
    return connect(new Conv({ ...weights, ...shape }), activated);
  };
  return { classLogits: project('conv', classCount), outlierClassLogit: project('outlier', 1) };
}

/**
 * A {@link classHead} on each of a decoder's `stages`, N×h×w×F to N×h×w×C, for the auxiliary loss
 * in training.
 */
export function auxiliaryHeads(
  stages: readonly tfl.SymbolicTensor[],
  { name = 'auxiliary_heads', ...options }: ClassHeadOptions,
): tfl.SymbolicTensor[] {
  return stages.map((stage, index) => classHead(stage, { ...options, name: `${name}.${index}` }));
}
