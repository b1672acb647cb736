import type { Box, DepthMap, InstanceMap, LabelMap, Mask, RgbImage } from './maps.js';

/** What is known to be true of one image. Every map has the image's size. */
export interface Truth {
  readonly labels: LabelMap;
  readonly instances?: InstanceMap;
  readonly depth?: DepthMap;
}

/** A photo with its labels. */
export interface Sample extends Truth {
  readonly image: RgbImage;
}

/** A picture of something that is no known class. Without `box` or `mask`, all of it is. */
export interface Negative {
  readonly image: RgbImage;
  readonly box?: Box;
  readonly mask?: Mask;
}

/** What the caller of `load` can do without. A source is free to ignore it. */
export interface LoadHint<Item> {
  /**
   * Which box of its image is needed, given the item with all but `image.data`. The image may then
   * be a `PartialImage` that holds at least that box.
   */
  partNeeded?(unread: Item): Box;
}

/** Items that are read on demand, in any order. */
export interface Source<Item> {
  readonly length: number;
  load(index: number, hint?: LoadHint<Item>): Promise<Item>;
}
