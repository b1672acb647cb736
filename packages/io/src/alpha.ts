import type { Mask, PixelMap, RgbImage } from '@oodseg/core';

/** Splits RGBA pixels. The mask is 1 where alpha is at least half, and absent if that is everywhere. */
export function splitAlpha(rgba: PixelMap<ArrayLike<number>>): { image: RgbImage; mask?: Mask } {
  const { width, height, data } = rgba;
  const colors = new Uint8Array(3 * width * height);
  const solid = new Uint8Array(width * height);
  for (let pixel = 0; pixel < solid.length; pixel++) {
    colors[3 * pixel] = data[4 * pixel];
    colors[3 * pixel + 1] = data[4 * pixel + 1];
    colors[3 * pixel + 2] = data[4 * pixel + 2];
    solid[pixel] = data[4 * pixel + 3] >> 7;
  }
  const image = { width, height, data: colors };
  return solid.includes(0) ? { image, mask: { width, height, data: solid } } : { image };
}
