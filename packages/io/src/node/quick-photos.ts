// sharp spends longer on setting up its pipeline than on decoding a small photo. Training decodes
// millions, so the plain ones go straight to a decoder, which can also stop early.
import { setImmediate } from 'node:timers/promises';
import type { Mask, RgbImage, Size } from '@oodseg/core';
import { MAX_PIXELS } from '../limits.js';
import { plainJpeg, plainPng, type PlainPhoto } from '../plain-photos.js';
import { plainBytes, readBytes } from './files.js';
import { readPhoto, readPhotoWithAlpha } from './photos.js';

/** How much of a photo `readPhotoQuickly` is to give. */
export interface QuickPhotoOptions {
  /** Whether transparency becomes a mask. */
  readonly alpha?: boolean;
  /** How many rows from the top are needed. It is given the photo's size, with no pixels yet. */
  rowsNeeded?(unread: RgbImage): number | Promise<number>;
}

let loading: Promise<typeof import('@napi-rs/image')> | undefined;

async function decodeTop(photo: PlainPhoto, rows: number): Promise<Uint8Array | undefined> {
  const { Transformer } = await (loading ??= import('@napi-rs/image'));
  // The decoder's memory is freed only between turns of the event loop.
  await setImmediate();
  try {
    const pixels = plainBytes(new Transformer(photo.cutAfter(rows)).rawPixelsSync());
    return pixels.subarray(0, 3 * photo.width * rows);
  } catch {
    // `readPhoto` then judges the file, so that both readers refuse the same ones in the same words.
    return undefined;
  }
}

function unread({ width, height }: Size): RgbImage {
  return { width, height, data: new Uint8Array() };
}

/**
 * Reads a photo as `readPhoto` does, in less time. A JPEG's levels may differ from that function's
 * by the rounding of another decoder. With `rowsNeeded`, `image.data` may end after those rows,
 * though the image keeps its full size; the rows are the same as those of a whole reading.
 */
export async function readPhotoQuickly(
  path: string,
  { alpha = false, rowsNeeded }: QuickPhotoOptions = {},
): Promise<{ image: RgbImage; mask?: Mask }> {
  const bytes = await readBytes(path);
  const photo = plainJpeg(bytes) ?? plainPng(bytes);
  if (photo && photo.width * photo.height <= MAX_PIXELS) {
    const image = unread(photo);
    const rows = Math.min((await rowsNeeded?.(image)) ?? Infinity, image.height);
    const data = rows > 0 ? await decodeTop(photo, rows) : image.data;
    if (data) return { image: { ...image, data } };
  }
  return alpha ? readPhotoWithAlpha(path) : { image: await readPhoto(path) };
}
