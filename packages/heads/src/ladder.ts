import type * as tfl from '@tensorflow/tfjs-layers';
import { InputError } from '@oodseg/core';
import { ResizeLike } from '@oodseg/ops';
import {
  channelsOf,
  connect,
  normReluConv,
  sumOf,
  withDropout,
  type PartOptions,
} from './blocks.js';
import { spatialPyramidPooling } from './pyramid-pooling.js';

/** The channel counts of a ladder decoder. */
export interface LadderWidths {
  /** The output of spatial pyramid pooling. */
  readonly pyramid: number;
  /** Each of the pyramid's four pooled levels. */
  readonly pyramidLevel: number;
  /** The output of each upsampling block, coarse to fine. */
  readonly blocks: readonly number[];
}

/** The widths of Bevandić et al. 2019. */
export const PAPER_LADDER: LadderWidths = {
  pyramid: 512,
  pyramidLevel: 128,
  blocks: [256, 256, 128],
};

/** Widths that suit a small backbone, and training on a CPU. */
export const SLIM_LADDER: LadderWidths = { pyramid: 128, pyramidLevel: 32, blocks: [128, 128, 64] };

/** Options of {@link ladderDecoder}. */
export interface LadderOptions extends PartOptions {
  /** Default: {@link PAPER_LADDER}. */
  readonly widths?: LadderWidths;
  /** The dropout rate after each upsampling block, when called with `{ seed }`. Default: 0. */
  readonly dropout?: number;
}

/** The maps of a decoder that heads attach to. */
export interface Decoded {
  /** At the size of the finest backbone map. */
  readonly features: tfl.SymbolicTensor;
  /** The input of each upsampling block, coarse to fine: the places of the auxiliary heads. */
  readonly stages: tfl.SymbolicTensor[];
}

/**
 * The ladder decoder of Bevandić et al. 2019: spatial pyramid pooling on the coarsest map, then for
 * each finer one a block that projects it, adds the upsampled result so far, and blends by 3×3.
 *
 * @param maps A backbone's maps, fine to coarse (strides 4, 8, 16, 32), of any height and width.
 */
export function ladderDecoder(
  maps: readonly tfl.SymbolicTensor[],
  { name = 'ladder', widths = PAPER_LADDER, dropout, ...weights }: LadderOptions = {},
): Decoded {
  if (maps.length !== widths.blocks.length + 1) {
    throw new InputError(
      `widths.blocks has ${widths.blocks.length} entries for ${maps.length} feature maps: give one for each map but the coarsest.`,
    );
  }
  const [coarsest, ...skips] = maps.toReversed();
  let features = spatialPyramidPooling(coarsest, {
    ...weights,
    name: `${name}.pyramid`,
    width: widths.pyramid,
    levelWidth: widths.pyramidLevel,
  });
  const stages: tfl.SymbolicTensor[] = [];
  for (const [index, skip] of skips.entries()) {
    stages.push(features);
    const block = { ...weights, name: `${name}.blocks.${index}` };
    features = upsamplingBlock(features, skip, widths.blocks[index], block);
    features = withDropout(features, block.name, dropout);
  }
  return { features, stages };
}

function upsamplingBlock(
  coarse: tfl.SymbolicTensor,
  skip: tfl.SymbolicTensor,
  filters: number,
  { name, ...weights }: PartOptions,
): tfl.SymbolicTensor {
  const lateral = normReluConv(skip, {
    ...weights,
    name: `${name}.lateral`,
    filters: channelsOf(coarse),
    kernelSize: 1,
  });
  const upsampled = connect(new ResizeLike({ name: `${name}.resize` }), coarse, lateral);
  const sum = sumOf(`${name}.add`, upsampled, lateral);
  return normReluConv(sum, { ...weights, name: `${name}.blend`, filters, kernelSize: 3 });
}
