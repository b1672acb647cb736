// sharp spends longer on setting up its pipeline than on decoding a small photo. Training decodes
// millions, so the plain ones go straight to a decoder, which is given only the part that is needed.
import { setImmediate } from 'node:timers/promises';
import { overlapOf, sameSize, wholeOf } from '@oodseg/core';
import type { Box, Mask, PartialImage, RgbImage, Size } from '@oodseg/core';
import { MAX_PIXELS } from '../limits.js';
import { plainJpeg, plainPng, type PlainPhoto } from '../plain-photos.js';
import { plainBytes, readBytes } from './files.js';
import { readPhoto, readPhotoWithAlpha } from './photos.js';

/** How much of a photo `readPhotoQuickly` is to give. */
export interface QuickPhotoOptions {
  /** Whether transparency becomes a mask. */
  readonly alpha?: boolean;
  /** Which box is needed; by default, all. It is given the photo's size, with no pixels yet. */
  partNeeded?(unread: RgbImage): Box | undefined | Promise<Box | undefined>;
}

const BYTES_PER_TURN = 2 ** 20;

let bytesThisTurn = 0;
let loading: Promise<typeof import('@napi-rs/image')> | undefined;

async function decodePart(photo: PlainPhoto, part: Box): Promise<PartialImage | undefined> {
  const { Transformer } = await (loading ??= import('@napi-rs/image'));
  // The decoder's memory is freed only between turns of the event loop.
  if (bytesThisTurn > BYTES_PER_TURN) {
    bytesThisTurn = 0;
    await setImmediate();
  }
  try {
    const { file, held } = photo.cutTo(part);
    const data = plainBytes(new Transformer(file).rawPixelsSync());
    const { width, height } = photo;
    bytesThisTurn += data.length;
    return sameSize(held, photo) ? { width, height, data } : { width, height, data, held };
  } catch {
    // `readPhoto` then judges the file, so that both readers refuse the same ones in the same words.
    return undefined;
  }
}

function unread({ width, height }: Size): RgbImage {
  return { width, height, data: new Uint8Array() };
}

/** The whole pixels of `photo` that `box` touches, if it touches any. */
function pixelsUnder(box: Box, photo: Size): Box | undefined {
  const [x, y] = [Math.floor(box.x), Math.floor(box.y)];
  const [right, bottom] = [Math.ceil(box.x + box.width), Math.ceil(box.y + box.height)];
  return overlapOf({ x, y, width: right - x, height: bottom - y }, wholeOf(photo));
}

/**
 * Reads a photo as `readPhoto` does, in less time. A JPEG's levels may differ from that function's
 * by the rounding of another decoder. With `partNeeded`, the image may hold little more than that
 * box, in which its pixels are the same as those of a whole reading.
 */
export async function readPhotoQuickly(
  path: string,
  { alpha = false, partNeeded }: QuickPhotoOptions = {},
): Promise<{ image: PartialImage; mask?: Mask }> {
  const bytes = await readBytes(path);
  const photo = plainJpeg(bytes) ?? plainPng(bytes);
  if (photo && photo.width * photo.height <= MAX_PIXELS) {
    const part = pixelsUnder((await partNeeded?.(unread(photo))) ?? wholeOf(photo), photo);
    const image = part
      ? await decodePart(photo, part)
      : { ...unread(photo), held: wholeOf({ width: 0, height: 0 }) };
    if (image) return { image };
  }
  return alpha ? readPhotoWithAlpha(path) : { image: await readPhoto(path) };
}
