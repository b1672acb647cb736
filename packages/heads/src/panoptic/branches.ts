// The three decoders of Hammam et al. 2023, at the sizes of Panoptic-DeepLab for MobileNet.
import type * as tfl from '@tensorflow/tfjs-layers';
import { checkWhole } from '@oodseg/core';
import type { PartOptions } from '../blocks.js';
import type { Decoded } from '../ladder.js';
import { separableConv, separableUnit } from '../units.js';
import { deepLabDecoder, type DeepLabWidths } from './decoder.js';
import { centreHead, depthHead, offsetHead, type DepthHeadOptions } from './regression-heads.js';

const PAPER_WIDTH = 256;
/** The paper's narrowest map. Fewer channels blur the outlines of objects and save little time. */
const LEAST_CHANNELS = 16;

/** Options of the semantic, instance and depth decoders. */
export interface BranchOptions extends PartOptions {
  /**
   * Every channel count of the paper is multiplied by `width` / 256, but not to below 16 unless
   * `width` itself is. Default: 256.
   */
  readonly width?: number;
}

interface BranchWidths extends DeepLabWidths {
  /** The separable 5×5 convolution before each output. */
  readonly head: number;
}

const WIDE: BranchWidths = { aspp: 256, skips: [128, 64, 32], blocks: 256, head: 256 };
const NARROW: BranchWidths = { aspp: 256, skips: [64, 32, 16], blocks: 128, head: 32 };

function scaled({ aspp, skips, blocks, head }: BranchWidths, width = PAPER_WIDTH): BranchWidths {
  checkWhole('width', width, 1);
  const scale = (channels: number): number =>
    Math.max(Math.ceil((channels * width) / PAPER_WIDTH), Math.min(width, LEAST_CHANNELS));
  return { aspp: scale(aspp), skips: skips.map(scale), blocks: scale(blocks), head: scale(head) };
}

/**
 * The semantic decoder. Its `features` come straight from the head's separable 5×5 convolution, so
 * `classHead`, or any head that starts with batch norm and ReLU, completes it.
 *
 * @param maps A backbone's four maps, fine to coarse.
 * @param options `dropout` is that of {@link deepLabDecoder}.
 */
export function semanticDecoder(
  maps: readonly tfl.SymbolicTensor[],
  { name = 'semantic', width, dropout, ...weights }: BranchOptions & { dropout?: number } = {},
): Decoded {
  const widths = scaled(WIDE, width);
  const { features, stages } = deepLabDecoder(maps, { ...weights, name, widths, dropout });
  const head = { ...weights, name: `${name}.head`, filters: widths.head, kernelSize: 5 };
  return { features: separableConv(features, head), stages };
}

/**
 * The instance decoder, with a {@link centreHead} and an {@link offsetHead} at the finest map's size.
 *
 * @param maps A backbone's four maps, fine to coarse.
 */
export function instanceDecoder(
  maps: readonly tfl.SymbolicTensor[],
  { name = 'instance', width, ...weights }: BranchOptions = {},
): { centres: tfl.SymbolicTensor; offsets: tfl.SymbolicTensor } {
  const widths = scaled(NARROW, width);
  const { features } = deepLabDecoder(maps, { ...weights, name, widths });
  const output = (part: string, head: typeof centreHead): tfl.SymbolicTensor => {
    const unit = { name: `${name}.${part}.head`, filters: widths.head, kernelSize: 5 };
    return head(separableUnit(features, { ...weights, ...unit }), { name: `${name}.${part}` });
  };
  return { centres: output('centres', centreHead), offsets: output('offsets', offsetHead) };
}

/**
 * The depth decoder, with a {@link depthHead} at the finest map's size.
 *
 * @param maps A backbone's four maps, fine to coarse.
 */
export function depthDecoder(
  maps: readonly tfl.SymbolicTensor[],
  { name = 'depth', width, unit, ...weights }: BranchOptions & DepthHeadOptions = {},
): tfl.SymbolicTensor {
  const widths = scaled(WIDE, width);
  const { features } = deepLabDecoder(maps, { ...weights, name, widths });
  const head = { ...weights, name: `${name}.head`, filters: widths.head, kernelSize: 5 };
  return depthHead(separableUnit(features, head), { name, unit });
}
