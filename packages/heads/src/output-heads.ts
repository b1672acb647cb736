import type * as tfl from '@tensorflow/tfjs-layers';
import { normReluConv, type PartOptions } from './blocks.js';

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

/** A class head on each of a decoder's `stages`, for the auxiliary loss in training. */
export function auxiliaryHeads(
  stages: readonly tfl.SymbolicTensor[],
  { name = 'auxiliary_heads', ...options }: ClassHeadOptions,
): tfl.SymbolicTensor[] {
  return stages.map((stage, index) => classHead(stage, { ...options, name: `${name}.${index}` }));
}
