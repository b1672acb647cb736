import { sameSize } from '@oodseg/core';
import type { PixelMap, RgbImage, Size } from '@oodseg/core';

/** Every side of a program's shape is a multiple of this, the coarsest stride of a backbone. */
export const STRIDE = 32;

/** Multiples of 32, about a quarter apart, with the sides of common video formats among them. */
const SIDES = [
  32, 64, 128, 192, 256, 320, 384, 480, 512, 576, 640, 704, 768, 896, 1024, 1088, 1152, 1280, 1536,
  1792, 2048, 2560, 3072, 3584, 4096,
];

/** The least multiple of {@link STRIDE} that holds `length`. */
export function wholeStrides(length: number): number {
  return Math.ceil(length / STRIDE) * STRIDE;
}

/** The side of the program that runs an image of this side: the smallest that holds it. */
export function programSide(length: number): number {
  return SIDES.find((side) => side >= length) ?? wholeStrides(length);
}

/** 0, 1, …, length − 1, length − 1, …, 1, 0, 0, 1, … */
function mirrored(position: number, length: number): number {
  const phase = position % (2 * length);
  return phase < length ? phase : 2 * length - 1 - phase;
}

/** `image` continued by its mirror image to the right and below. A flat margin would be an outlier. */
export function mirrorPad(image: RgbImage, { width, height }: Size): RgbImage {
  if (sameSize(image, { width, height })) return image;
  const data = new Uint8Array(width * height * 3);
  const [stride, sourceStride] = [width * 3, image.width * 3];
  for (let y = 0; y < image.height; y++) {
    const row = y * stride;
    data.set(image.data.subarray(y * sourceStride, (y + 1) * sourceStride), row);
    for (let x = image.width; x < width; x++) {
      const from = row + mirrored(x, image.width) * 3;
      for (let channel = 0; channel < 3; channel++)
        data[row + x * 3 + channel] = data[from + channel];
    }
  }
  for (let y = image.height; y < height; y++) {
    const from = mirrored(y, image.height) * stride;
    data.copyWithin(y * stride, from, from + stride);
  }
  return { width, height, data };
}

/** The top left `size` of a map, in an array of the given type. It is copied only if it has to be. */
export function cropInto<Data extends Uint8Array | Float32Array>(
  ArrayType: new (length: number) => Data,
  map: PixelMap<Uint8Array | Int32Array | Float32Array>,
  { width, height }: Size,
): PixelMap<Data> {
  if (sameSize(map, { width, height }) && map.data instanceof ArrayType) {
    return { width, height, data: map.data };
  }
  const data = new ArrayType(width * height);
  for (let y = 0; y < height; y++) {
    data.set(map.data.subarray(y * map.width, y * map.width + width), y * width);
  }
  return { width, height, data };
}

/** The gradient of {@link mirrorPad}: each pixel of the top left `size` plus its mirror images. */
export function foldPadding(padded: PixelMap<Float32Array>, size: Size): Float32Array {
  if (sameSize(padded, size)) return padded.data;
  const sums = new Float32Array(size.width * size.height * 3);
  const columns = Int32Array.from({ length: padded.width }, (_, x) => mirrored(x, size.width));
  for (let y = 0, at = 0; y < padded.height; y++) {
    const row = mirrored(y, size.height) * size.width;
    for (let x = 0; x < padded.width; x++) {
      const to = (row + columns[x]) * 3;
      for (let channel = 0; channel < 3; channel++) sums[to + channel] += padded.data[at++];
    }
  }
  return sums;
}
