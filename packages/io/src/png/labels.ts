import { checkArrayType, formatSize, InputError, type PixelMap } from '@oodseg/core';
import { viewOf } from '../bytes.js';
import { deflate, readBytes } from '../platform.js';
import { joinChunks } from './chunks.js';
import { decodePngSamples, type PngSamples } from './decode.js';
import { filterRows } from './filters.js';

/** One whole number for each pixel, in as many bits as its file has. */
export type LabelImage = PixelMap<Uint8Array | Uint16Array>;

/** Image editors often save a grey mask as RGB or with alpha. */
function greyOf({ data, channels, width }: PngSamples, name: string): LabelImage['data'] {
  const grey = data.slice(0, data.length / channels);
  for (let pixel = 0, at = 0; pixel < grey.length; pixel++, at += channels) {
    if (channels > 2 && (data[at] !== data[at + 1] || data[at] !== data[at + 2])) {
      throw new InputError(
        `${name} is colour-coded (RGB ${data.subarray(at, at + 3).join(', ')} at ` +
          `x ${pixel % width}, y ${Math.floor(pixel / width)}): ` +
          'use a grey or palette PNG that holds one label number for each pixel.',
      );
    }
    grey[pixel] = data[at];
  }
  return grey;
}

/**
 * The numbers in a label PNG: grey values of 1 to 16 bits, or palette indices. RGB is accepted
 * where its three channels agree. `name` is for error messages.
 */
export async function decodeLabelPng(bytes: Uint8Array, name: string): Promise<LabelImage> {
  const samples = await decodePngSamples(bytes, name);
  const data = samples.channels === 1 ? samples.data : greyOf(samples, name);
  return { width: samples.width, height: samples.height, data };
}

/** Reads a label PNG as `decodeLabelPng` does. */
export async function readLabelPng(path: string): Promise<LabelImage> {
  return decodeLabelPng(await readBytes(path), path);
}

/** A grey PNG file of 8 or 16 bits, after the type of `map.data`. */
export async function encodeLabelPng(map: LabelImage): Promise<Uint8Array> {
  const { width, height, data } = map;
  checkArrayType("a label map's data", data, 'Uint8Array', 'Uint16Array');
  if (data.length === 0 || data.length !== width * height) {
    throw new RangeError(`A ${formatSize(map)} label map cannot hold ${data.length} values.`);
  }
  const header = new Uint8Array(13);
  viewOf(header).setUint32(0, width);
  viewOf(header).setUint32(4, height);
  header[8] = 8 * data.BYTES_PER_ELEMENT;
  return joinChunks([
    { type: 'IHDR', data: header },
    { type: 'IDAT', data: await deflate(filterRows(data, width)) },
  ]);
}
