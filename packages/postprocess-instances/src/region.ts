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

/** Σ `values[start..end)`. Four sums at once, because each addition waits for the last. */
export function sumOf(values: Float32Array, start: number, end: number): number {
  let sum = 0;
  let at = start;
  for (; at + 3 < end; at += 4) {
    sum += values[at] + values[at + 1] + (values[at + 2] + values[at + 3]);
  }
  for (; at < end; at++) sum += values[at];
  return sum;
}

/** The mean of `values` over the region. */
export function meanOver(region: Region, values: Float32Array): number {
  let sum = 0;
  for (let span = 0; span < region.length; span += 2) {
    sum += sumOf(values, region[span], region[span + 1]);
  }
  return sum / areaOf(region);
}

/** The mean of the positive `values` over the region, if it has any. */
export function meanOfPositive(region: Region, values: Float32Array): number | undefined {
  let [sum, count] = [0, 0];
  for (let span = 0; span < region.length; span += 2) {
    for (let at = region[span], end = region[span + 1]; at < end; at++) {
      if (!(values[at] > 0)) continue;
      sum += values[at];
      count++;
    }
  }
  return count > 0 ? sum / count : undefined;
}

/** Where, counted down the columns, a pixel differs from the one above it. In no useful order. */
function verticalChanges(region: Region, { width, height }: Size): number[] {
  const changes: number[] = [];
  // The region and its copy a row lower differ between every other pair of their sorted ends.
  let [own, lower] = [0, 0];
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
      if (++x === width) [x, y] = [0, y + 1];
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
