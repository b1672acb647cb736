import { formatSize, InputError, sameSize, scaledSize, scaleFactor } from '@oodseg/core';
import type { PixelMap, RgbImage, Scaling, Size } from '@oodseg/core';

/** The longest side that the predictor takes, at the model's scale. */
export const MAX_PREDICTION_SIDE = 8192;
/** The most pixels that the predictor takes, at the model's scale: 4096 × 4096. */
export const MAX_PREDICTION_PIXELS = 2 ** 24;

/** Multiples of 32, about a quarter apart, with the sides of common video formats among them. */
const SIDES = [
  32, 64, 128, 192, 256, 320, 384, 480, 512, 640, 768, 896, 1024, 1088, 1280, 1536, 1792, 2048,
  2560, 3072, 3584, 4096, 5120, 6144, 7168,
];

/** The size at which a model of this scaling sees an image. One past the limits is refused. */
export function sizeAtScale(image: Size, scaling: Scaling): Size {
  const scale = scaleFactor(image, scaling);
  const { width, height } = scaledSize(image, scale);
  if (Math.max(width, height) > MAX_PREDICTION_SIDE || width * height > MAX_PREDICTION_PIXELS) {
    // A model that sets the shorter side would only enlarge a shrunken image again.
    const remedy = scaling.shorterSide
      ? 'cut it into parts that are nearer to square'
      : 'shrink it, or lower preprocessing.scale in model.json';
    throw new InputError(
      `An image of ${formatSize(image)} is ${formatSize({ width, height })} at the model's scale, past the limit of ${MAX_PREDICTION_PIXELS} pixels and ${MAX_PREDICTION_SIDE} a side: ${remedy}.`,
    );
  }
  return { width, height };
}

/** The shape of the program that runs an image of this size: the smallest that holds it. */
export function programSize({ width, height }: Size): Size {
  const roundUp = (length: number): number =>
    SIDES.find((side) => side >= length) ?? MAX_PREDICTION_SIDE;
  return { width: roundUp(width), height: roundUp(height) };
}

/** 0, 1, …, length − 1, length − 1, …, 1, 0, 0, 1, … */
function mirrored(position: number, length: number): number {
  const phase = position % (2 * length);
  return phase < length ? phase : 2 * length - 1 - phase;
}

/** `image` continued by its mirror image to the right and below. A flat margin would be an outlier. */
export function mirrorPad(image: RgbImage, { width, height }: Size): RgbImage {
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

/** The top left `size` of a map, copied into a new array of the given type. */
export function cropInto<Data extends Uint8Array | Float32Array>(
  ArrayType: new (length: number) => Data,
  map: PixelMap<Uint8Array | Int32Array | Float32Array>,
  { width, height }: Size,
): PixelMap<Data> {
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
