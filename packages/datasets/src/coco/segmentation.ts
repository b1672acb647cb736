import { formatSize, InputError, maskRuns } from '@oodseg/core';
import type { Mask, RunLengthMask, Size } from '@oodseg/core';
import { z } from 'zod';
import { polygonBorders } from './polygon.js';

/** An object's outline in COCO: polygons `[x1, y1, x2, y2, …]` to be united, or run lengths. */
export type CocoSegmentation = readonly (readonly number[])[] | RunLengthMask;

/** Far outside any image, and well within the numbers that pycocotools can trace. */
const MAX_COORDINATE = 1e6;

/** Checks an annotation's `segmentation`. */
export const segmentationSchema = z.union([
  z.array(z.array(z.number().min(-MAX_COORDINATE).max(MAX_COORDINATE))),
  z.object({
    size: z.tuple([z.int(), z.int()]),
    counts: z.union([z.string(), z.array(z.number())]),
  }),
]);

function runBorders(mask: RunLengthMask, size: Size, name: string): number[] {
  const [height, width] = mask.size;
  if (height !== size.height || width !== size.width) {
    throw new InputError(
      `${name} is ${formatSize({ width, height })} but its image is ${formatSize(size)}: write size as [height, width].`,
    );
  }
  let position = 0;
  return maskRuns(mask, name).map((run) => (position += run));
}

/** Calls `visit` with the row-major index of each pixel inside. `name` is for error messages. */
export function forEachPixel(
  segmentation: CocoSegmentation,
  size: Size,
  name: string,
  visit: (pixel: number) => void,
): void {
  const { width, height } = size;
  const parts =
    'counts' in segmentation
      ? [runBorders(segmentation, size, name)]
      : segmentation.map((polygon) => polygonBorders(polygon, size, name));
  for (const borders of parts) {
    for (let at = 0; at < borders.length; at += 2) {
      const end = borders[at + 1] ?? width * height;
      for (let position = borders[at]; position < end; position++) {
        visit((position % height) * width + Math.floor(position / height));
      }
    }
  }
}

/** The mask that pycocotools' `annToMask` gives: 1 inside, 0 outside. */
export function rasterizeSegmentation(
  segmentation: CocoSegmentation,
  { width, height }: Size,
  name = 'The segmentation',
): Mask {
  const data = new Uint8Array(width * height);
  forEachPixel(segmentation, { width, height }, name, (pixel) => (data[pixel] = 1));
  return { width, height, data };
}
