import { encodeRunStarts, type RunLengthMask, type Size } from '@oodseg/core';

/**
 * Pixels as stretches of rows, in reading order: for each, the index of its first pixel and the one
 * after its last. Work on a region costs in proportion to it, not to the image.
 */
export type Region = readonly number[];

/** An object of a known class. */
export interface KnownRegion {
  readonly region: Region;
  readonly label: number;
  readonly confidence: number;
}

/** The number of pixels. */
export function areaOf(region: Region): number {
  let area = 0;
  for (let span = 0; span < region.length; span += 2) area += region[span + 1] - region[span];
  return area;
}

/** Where, counted down the columns, a pixel differs from the one above it. In no useful order. */
function verticalChanges(region: Region, { width, height }: Size): number[] {
  const changes: number[] = [];
  // The region and its copy a row lower differ between every other pair of their sorted ends.
  let own = 0;
  let lower = 0;
  function nextEnd(): number {
    const isOwn = own < region.length && region[own] <= region[lower] + width;
    return isOwn ? region[own++] : region[lower++] + width;
  }
  while (lower < region.length) {
    const start = nextEnd();
    const end = nextEnd();
    if (start === end) continue;
    let y = Math.floor(start / width);
    for (let at = start, x = start - y * width; at < end; at++) {
      changes.push(x * height + y);
      if (++x < width) continue;
      x = 0;
      y++;
    }
  }
  return changes;
}

/** The same text as `encodeMask` gives, from the region's outline alone. */
export function encodeRegion(region: Region, size: Size): RunLengthMask {
  const changes = new Int32Array(verticalChanges(region, size)).sort();
  const starts = [0];
  for (let at = 0; at < changes.length; at++) {
    // A run that ends with one column and goes on with the next is one run.
    if (changes[at] === changes[at + 1]) at++;
    else if (changes[at] < size.width * size.height) starts.push(changes[at]);
  }
  return encodeRunStarts(starts, size);
}
