import { checkRgb, InputError, type Mask, type RgbImage, type Size } from '@oodseg/core';
import { splitAlpha } from '../alpha.js';
import { checkPixelLimit } from '../limits.js';
import { blobOf, readBytes } from './platform.js';

function canvasOf({ width, height }: Size): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
}

async function decodePixels(bytes: Uint8Array, name: string): Promise<ImageData> {
  const bitmap = await createImageBitmap(blobOf(bytes)).catch(() => {
    throw new InputError(
      `${name} is not a readable photo: replace it with a whole JPEG, PNG or WebP file.`,
    );
  });
  try {
    checkPixelLimit(bitmap, name);
    const context = canvasOf(bitmap);
    context.drawImage(bitmap, 0, 0);
    return context.getImageData(0, 0, bitmap.width, bitmap.height);
  } finally {
    bitmap.close();
  }
}

/** Upright 8-bit sRGB pixels from any photo that the browser can show. `name` is for errors. */
export async function decodePhoto(bytes: Uint8Array, name: string): Promise<RgbImage> {
  return splitAlpha(await decodePixels(bytes, name)).image;
}

/** Fetches a photo and, if part of it is transparent, the mask of the part that is not. */
export async function readPhotoWithAlpha(url: string): Promise<{ image: RgbImage; mask?: Mask }> {
  return splitAlpha(await decodePixels(await readBytes(url), url));
}

/** Fetches a photo and decodes it as `decodePhoto` does. */
export async function readPhoto(url: string): Promise<RgbImage> {
  return decodePhoto(await readBytes(url), url);
}

/** A JPEG file of `image`; `quality` runs from 1 to 100. */
export async function encodeJpeg(image: RgbImage, quality = 90): Promise<Uint8Array> {
  checkRgb(image);
  const pixels = new ImageData(image.width, image.height);
  const rgba = pixels.data.fill(255);
  for (let at = 0; at < image.data.length; at++) rgba[at + Math.floor(at / 3)] = image.data[at];
  const context = canvasOf(image);
  context.putImageData(pixels, 0, 0);
  const file = await context.canvas.convertToBlob({ type: 'image/jpeg', quality: quality / 100 });
  return new Uint8Array(await file.arrayBuffer());
}
