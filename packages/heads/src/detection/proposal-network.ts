import type * as tfl from '@tensorflow/tfjs-layers';
import { Conv } from '@oodseg/ops';
import { connect } from '../blocks.js';
import { ANCHOR_RATIOS } from './anchors.js';
import { leakyRelu, startSmall, type DetectorPartOptions } from './shared.js';

/** What the region proposal network says of each level's anchors, fine to coarse. */
export interface ProposalMaps<T> {
  /** N×h×w×3 logits. */
  readonly objectness: T[];
  /** N×h×w×12: (Δx/w, Δy/h, ln w'/w, ln h'/h) for each anchor of a cell. */
  readonly proposalDeltas: T[];
}

/**
 * The region proposal network of Ren et al. 2015: a 3×3 convolution, then a 1×1 each for objectness
 * and deltas. All levels share the weights, so there is no batch norm: their statistics differ.
 */
export function regionProposalNetwork(
  pyramid: readonly tfl.SymbolicTensor[],
  { name = 'rpn', width = 256, ...weights }: DetectorPartOptions = {},
): ProposalMaps<tfl.SymbolicTensor> {
  const conv = (part: string, filters: number, kernelSize: number): Conv =>
    new Conv({ ...weights, name: `${name}.${part}`, filters, kernelSize, useBias: true });
  const shared = conv('conv', width, 3);
  const hidden = pyramid.map((map, level) => leakyRelu(connect(shared, map), `${name}.${level}`));
  const predict = (part: string, size: number): tfl.SymbolicTensor[] => {
    const layer = conv(part, size * ANCHOR_RATIOS.length, 1);
    const maps = hidden.map((map) => connect(layer, map));
    startSmall(layer);
    return maps;
  };
  return { objectness: predict('objectness', 1), proposalDeltas: predict('deltas', 4) };
}
