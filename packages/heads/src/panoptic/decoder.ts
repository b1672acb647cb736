import * as tfl from '@tensorflow/tfjs-layers';
import { InputError } from '@oodseg/core';
import { ResizeLike } from '@oodseg/ops';
import { connect, withDropout, type PartOptions } from '../blocks.js';
import type { Decoded } from '../ladder.js';
import { convUnit, separableUnit } from '../units.js';
import { atrousPyramidPooling } from './aspp.js';

/** The channel counts of one Panoptic-DeepLab decoder. */
export interface DeepLabWidths {
  readonly aspp: number;
  /** What each skip is projected to, coarse to fine. */
  readonly skips: readonly number[];
  /** The output of every upsampling block. */
  readonly blocks: number;
}

/** Options of {@link deepLabDecoder}. */
export interface DeepLabOptions extends PartOptions {
  readonly widths: DeepLabWidths;
  /** The dropout rate after each upsampling block, when called with `{ seed }`. Default: 0. */
  readonly dropout?: number;
}

/**
 * The decoder of Panoptic-DeepLab (Cheng et al. 2020): ASPP on the coarsest map, then for each finer
 * one a block that projects it, appends it to the upsampled result so far, and blends by a
 * separable 5×5. Every map that it gives has passed a ReLU.
 *
 * @param maps A backbone's maps, fine to coarse (strides 4, 8, 16, 32), of any height and width.
 */
export function deepLabDecoder(
  maps: readonly tfl.SymbolicTensor[],
  { name = 'deeplab', widths, dropout, ...weights }: DeepLabOptions,
): Decoded {
  if (maps.length !== widths.skips.length + 1) {
    throw new InputError(
      `The decoder ${name} has ${widths.skips.length} skips but got ${maps.length} feature maps: pass one for each skip, and the coarsest.`,
    );
  }
  const [coarsest, ...skips] = maps.toReversed();
  const aspp = { ...weights, name: `${name}.aspp`, width: widths.aspp };
  let features = atrousPyramidPooling(coarsest, aspp);
  const stages: tfl.SymbolicTensor[] = [];
  for (const [index, skip] of skips.entries()) {
    stages.push(features);
    const block = `${name}.blocks.${index}`;
    const projection = { name: `${block}.lateral`, filters: widths.skips[index], kernelSize: 1 };
    const lateral = convUnit(skip, { ...weights, ...projection });
    const upsampled = connect(new ResizeLike({ name: `${block}.resize` }), features, lateral);
    const joined = connect(tfl.layers.concatenate({ name: `${block}.join` }), upsampled, lateral);
    const blend = { name: `${block}.blend`, filters: widths.blocks, kernelSize: 5 };
    features = separableUnit(joined, { ...weights, ...blend });
    features = withDropout(features, block, dropout);
  }
  return { features, stages };
}
