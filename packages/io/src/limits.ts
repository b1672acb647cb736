import { formatSize, InputError, type Size } from '@oodseg/core';

/** The most pixels in a photo or label file: 16384 × 16384. */
export const MAX_PIXELS = 2 ** 28;

/** The largest file that is read whole. */
export const MAX_FILE_BYTES = 2000 * 2 ** 20;

/** The largest JSON or text file: just under the longest string of V8. COCO's train2017 fits. */
export const MAX_TEXT_BYTES = 500 * 2 ** 20;

/** Refuses an image beyond `MAX_PIXELS`. Call it with a header's size, before allocating. */
export function checkPixelLimit(size: Size, name: string): void {
  if (size.width * size.height <= MAX_PIXELS) return;
  throw new InputError(
    `${name} is ${formatSize(size)}, over the limit of ${MAX_PIXELS} pixels: scale it down.`,
  );
}

/** Refuses a file whose `count` numbers, as float32, would outgrow the largest file. */
export function checkNumberLimit(count: number, name: string): void {
  checkByteLimit(4 * count, MAX_FILE_BYTES, `${name}, as float32,`);
}

/** Refuses a file of more than `maxBytes`. */
export function checkByteLimit(bytes: number, maxBytes: number, name: string): void {
  if (bytes <= maxBytes) return;
  const megabytes = (count: number): number => Math.ceil(count / 2 ** 20);
  throw new InputError(
    `${name} is ${megabytes(bytes)} MB, over the limit of ${megabytes(maxBytes)} MB: ` +
      'check that it is the right file, or split it.',
  );
}
