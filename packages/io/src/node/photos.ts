import {
  checkRgb,
  InputError,
  isInputError,
  type Mask,
  type RgbImage,
  type Size,
} from '@oodseg/core';
import type { Sharp, SharpOptions } from 'sharp';
import { splitAlpha } from '../alpha.js';
import { startsWith } from '../bytes.js';
import { checkPixelLimit, MAX_PIXELS } from '../limits.js';
import { plainJpeg, plainPng } from '../plain-photos.js';
import { plainBytes, readBytes } from './files.js';

/** A photo's upright size, and how it is stored. */
export interface PhotoHeader extends Size {
  /** The EXIF orientation, 1 to 8; 1 is upright. */
  readonly orientation: number;
}

const BMP_SIGNATURE = new TextEncoder().encode('BM');

let loading: Promise<typeof import('sharp')> | undefined;

/** sharp is slow to load, and scoring label files never needs it. */
async function openImage(bytes: Uint8Array, options: SharpOptions): Promise<Sharp> {
  const { default: sharp } = await (loading ??= import('sharp'));
  return sharp(bytes, options);
}

/** sharp reads every common format but BMP. */
async function openPhoto(bytes: Uint8Array, options: SharpOptions): Promise<Sharp> {
  if (!startsWith(bytes, BMP_SIGNATURE)) return openImage(bytes, options);
  const { decode } = await import('bmp-ts');
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const { data, width, height } = decode(file, {
    toRGBA: true,
    maxResolutionInMP: MAX_PIXELS / 1e6,
  });
  // Most BMP files leave their fourth byte at 0, which does not mean transparent.
  const { image } = splitAlpha({ data, width, height });
  return openImage(image.data, { raw: { width, height, channels: 3 } });
}

async function headerOf(bytes: Uint8Array, name: string): Promise<PhotoHeader> {
  const plain = plainJpeg(bytes) ?? plainPng(bytes);
  if (plain) {
    checkPixelLimit(plain, name);
    return { width: plain.width, height: plain.height, orientation: 1 };
  }
  const image = await openPhoto(bytes, { failOn: 'error', limitInputPixels: false });
  const { autoOrient, orientation = 1 } = await image.metadata();
  checkPixelLimit(autoOrient, name);
  return { ...autoOrient, orientation };
}

/** libvips has one error text for the whole process, which may be another file's, so it is not quoted. */
function unreadable(name: string, error: unknown): InputError {
  if (isInputError(error)) return error;
  return new InputError(
    `${name} is not a readable photo (it is damaged, cut short or of another kind): ` +
      'replace it with a whole JPEG, PNG, WebP, AVIF, TIFF, GIF or BMP file.',
    { cause: error },
  );
}

async function decodePixels(bytes: Uint8Array, name: string, alpha: boolean): Promise<RgbImage> {
  try {
    // Mere warnings are common in photos from the web, and harmless.
    const options = { autoOrient: true, failOn: 'error', limitInputPixels: MAX_PIXELS } as const;
    const image = (await openPhoto(bytes, options)).toColourspace('srgb');
    const { data, info } = await (alpha ? image : image.removeAlpha())
      .raw({ depth: 'uchar' })
      .toBuffer({ resolveWithObject: true });
    return { width: info.width, height: info.height, data: plainBytes(data) };
  } catch (error) {
    // The header tells whether the cause was the size limit, and by how much.
    throw unreadable(
      name,
      await headerOf(bytes, name).then(
        () => error,
        (fault: unknown) => fault,
      ),
    );
  }
}

/**
 * Upright 8-bit sRGB pixels from a photo of any colour model and depth. The format is told from the
 * bytes; `name` is for error messages. Transparency is dropped.
 */
export function decodePhoto(bytes: Uint8Array, name: string): Promise<RgbImage> {
  return decodePixels(bytes, name, false);
}

/** Reads a photo as `decodePhoto` does. */
export async function readPhoto(path: string): Promise<RgbImage> {
  return decodePhoto(await readBytes(path), path);
}

/** Reads a photo and, if part of it is transparent, the mask of the part that is not. */
export async function readPhotoWithAlpha(path: string): Promise<{ image: RgbImage; mask?: Mask }> {
  const pixels = await decodePixels(await readBytes(path), path, true);
  const hasAlpha = pixels.data.length === 4 * pixels.width * pixels.height;
  return hasAlpha ? splitAlpha(pixels) : { image: pixels };
}

/** A photo's upright size and orientation, without decoding it. */
export async function readPhotoHeader(path: string): Promise<PhotoHeader> {
  try {
    return await headerOf(await readBytes(path), path);
  } catch (error) {
    throw unreadable(path, error);
  }
}

/** The size that `readPhoto` would give, without decoding. */
export async function readPhotoSize(path: string): Promise<Size> {
  const { width, height } = await readPhotoHeader(path);
  return { width, height };
}

/** A JPEG file of `image`; `quality` runs from 1 to 100. */
export async function encodeJpeg(image: RgbImage, quality = 90): Promise<Uint8Array> {
  checkRgb(image);
  const { data, width, height } = image;
  const pixels = await openImage(data, { raw: { width, height, channels: 3 } });
  return plainBytes(await pixels.jpeg({ quality }).toBuffer());
}
