import { InputError } from '@oodseg/core';
import { STRIDE } from './shapes.js';

/** How the model looks at an image: how large, how often, and in how many pieces. */
export interface ViewOptions {
  /** The model sees the image this many times as large as it usually would. Default: 1. */
  readonly scale?: number;
  /**
   * In place of the model's own resizing, the image is brought to this shorter side before `scale`
   * applies. 0 leaves it at its own size.
   */
  readonly shorterSide?: number;
  /** The model runs at each of these factors of that size, and the results are averaged. Default: `[1]`. */
  readonly scales?: readonly number[];
  /** It also runs on the mirror image of each. Default: `false`. */
  readonly flip?: boolean;
  /**
   * An image with a longer side than this, at the model's scale, runs in overlapping tiles. By
   * default one of over 2048 × 1152 pixels or 4096 a side does, in tiles of up to 1280.
   */
  readonly tile?: number;
  /** The least that neighbouring tiles share. Default: 256 pixels, or a quarter of a smaller tile. */
  readonly overlap?: number;
}

/** The longest side that the network runs on at once. */
export const MAX_TILE = 4096;
const MOST_SCALES = 8;

function checkNumber(name: string, value: number | undefined, least: number, most: number): void {
  if (value === undefined || (value >= least && value <= most)) return;
  throw new InputError(`${name} is ${value}: give a number from ${least} to ${most}.`);
}

/** The largest factor by which a view enlarges the image, and at least 1. */
export function largestScale({ scales = [1] }: ViewOptions): number {
  return Math.max(1, ...scales);
}

/** Refuses options that no image can be run with. */
export function checkViewOptions(options: ViewOptions): void {
  const { scale, shorterSide, scales = [1], tile, overlap } = options;
  checkNumber('scale', scale, 0.01, 16);
  if (shorterSide !== 0) checkNumber('shorterSide', shorterSide, STRIDE, 16384);
  if (scales.length === 0 || scales.length > MOST_SCALES || new Set(scales).size < scales.length) {
    throw new InputError(
      `scales is [${scales.join(', ')}]: give 1 to ${MOST_SCALES} different factors.`,
    );
  }
  for (const factor of scales) checkNumber('One of scales', factor, 0.25, 4);
  const largestTile = Math.floor(MAX_TILE / largestScale(options));
  checkNumber('tile', tile, 2 * STRIDE, largestTile);
  checkNumber('overlap', overlap, STRIDE, (tile ?? largestTile) / 2);
}
