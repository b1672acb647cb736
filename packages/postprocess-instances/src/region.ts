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

/** Where each item goes when they are sorted by `keys` below `keyCount`. Equal ones keep their order. */
function placesByKey(keys: readonly number[], keyCount: number): Int32Array {
  const [next, places] = [new Int32Array(keyCount + 1), new Int32Array(keys.length)];
  for (let at = 0; at < keys.length; at++) next[keys[at] + 1]++;
  for (let key = 1; key < keyCount; key++) next[key] += next[key - 1];
  for (let at = 0; at < keys.length; at++) places[at] = next[keys[at]]++;
  return places;
}

/** Stretches are ordered by blocks of 2 to the power of this many pixels. */
const BLOCK_BITS = 8;

/**
 * The stretches of all `regions` as triples of start, end and region, nearly in reading order. Maps
 * are read far faster so than region by region, since the processor can fetch ahead.
 */
export function stretchesOf(regions: readonly Region[], { width, height }: Size): Int32Array {
  const blocks: number[] = [];
  for (const region of regions) {
    for (let span = 0; span < region.length; span += 2) blocks.push(region[span] >> BLOCK_BITS);
  }
  const places = placesByKey(blocks, ((width * height) >> BLOCK_BITS) + 1);
  const stretches = new Int32Array(3 * blocks.length);
  let count = 0;
  regions.forEach((region, owner) => {
    for (let span = 0; span < region.length; span += 2) {
      const to = 3 * places[count++];
      stretches[to] = region[span];
      stretches[to + 1] = region[span + 1];
      stretches[to + 2] = owner;
    }
  });
  return stretches;
}

/** Where, counted down the columns, a pixel differs from the one above it. In ascending order. */
function verticalChanges(region: Region, { width, height }: Size): Int32Array {
  const [xs, ys]: number[][] = [[], []];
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
      xs.push(x);
      ys.push(y);
      if (++x < width) continue;
      x = 0;
      y++;
    }
  }
  const left = xs.reduce((least, x) => Math.min(least, x), width);
  const columns = xs.map((x) => x - left);
  const places = placesByKey(columns, 1 + columns.reduce((most, x) => Math.max(most, x), 0));
  const changes = new Int32Array(xs.length);
  for (let at = 0; at < xs.length; at++) changes[places[at]] = xs[at] * height + ys[at];
  return changes;
}

/** The same text as `encodeMask` gives, from the region's outline alone. */
export function encodeRegion(region: Region, size: Size): RunLengthMask {
  const changes = verticalChanges(region, size);
  const starts = [0];
  for (let at = 0; at < changes.length; at++) {
    // A run that ends with one column and goes on with the next is one run.
    if (changes[at] === changes[at + 1]) at++;
    else if (changes[at] < size.width * size.height) starts.push(changes[at]);
  }
  return encodeRunStarts(starts, size);
}
