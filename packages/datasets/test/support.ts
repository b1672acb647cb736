import type { Truth } from '@oodseg/core';
import { openDataset, type Dataset } from '@oodseg/datasets';
import { encodeJpeg, encodeLabelPng } from '@oodseg/io';
import sharp from 'sharp';

/** A grey photo, one pixel high unless told otherwise. */
export function photo(width: number, height = 1): Promise<Uint8Array> {
  return encodeJpeg({ width, height, data: new Uint8Array(3 * width * height).fill(128) });
}

/** A label PNG of one row, in 16 bits if its values need them. */
export function png(...values: number[]): Promise<Uint8Array> {
  const data = Math.max(...values) > 255 ? Uint16Array.from(values) : Uint8Array.from(values);
  return encodeLabelPng({ width: values.length, height: 1, data });
}

/** An RGB or RGBA PNG of one row. */
export function colorPng(...pixels: number[][]): Promise<Uint8Array> {
  const raw = { width: pixels.length, height: 1, channels: pixels[0].length as 3 | 4 };
  return sharp(Uint8Array.from(pixels.flat()), { raw }).png().toBuffer();
}

export function open(layout: string, dir: string, split?: string): Promise<Dataset> {
  return openDataset({ layout, dir, split }, 'evaluate');
}

/** The truth's maps as plain arrays. */
export function valuesOf({
  labels,
  instances,
  depth,
}: Truth): Record<string, number[] | undefined> {
  return {
    labels: [...labels.data],
    instances: instances && [...instances.data],
    depth: depth && [...depth.data],
  };
}
