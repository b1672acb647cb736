import { formatSize, InputError, resizeImage, sameSize } from '@oodseg/core';
import type { RgbImage, Size } from '@oodseg/core';
import type { Layout } from './layout.js';

/** Refuses what is no RGB image, or none of the `expected` size. */
export function checkImage({ width, height, data }: RgbImage, expected?: Size): void {
  const hasSize = [width, height].every((side) => Number.isInteger(side) && side > 0);
  if (!hasSize || data.length !== width * height * 3) {
    throw new InputError(
      `An image of ${formatSize({ width, height })} came with ${data.length} bytes: pass at least one pixel, as 3 bytes each (RGB, no alpha).`,
    );
  }
  if (expected && !sameSize(expected, { width, height })) {
    throw new InputError(
      `The image is ${formatSize({ width, height })} and its layout ${formatSize(expected)}: resize it to layout.scaled.`,
    );
  }
}

/** `image` at the size that `layoutFor` gives, and that layout. */
export function toModelScale(
  image: RgbImage,
  layoutFor: (size: Size) => Layout,
): [RgbImage, Layout] {
  checkImage(image);
  const layout = layoutFor(image);
  return [sameSize(layout.scaled, image) ? image : resizeImage(image, layout.scaled), layout];
}
