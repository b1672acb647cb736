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

/** Turns how many items have each key into where the first of them goes when they are sorted. */
function countsToPlaces(counts: Int32Array): number {
  let total = 0;
  for (let key = 0; key < counts.length; key++) {
    const count = counts[key];
    counts[key] = total;
    total += count;
  }
  return total;
}

/** Stretches are ordered by blocks of 2 to the power of this many pixels. */
const BLOCK_BITS = 8;

/**
 * The stretches of all `regions` as triples of start, end and region, nearly in reading order. Maps
 * are read far faster so than region by region, since the processor can fetch ahead.
 */
export function stretchesOf(regions: readonly Region[], { width, height }: Size): Int32Array {
  const next = new Int32Array(((width * height) >> BLOCK_BITS) + 1);
  for (const region of regions) {
    for (let span = 0; span < region.length; span += 2) next[region[span] >> BLOCK_BITS]++;
  }
  const stretches = new Int32Array(3 * countsToPlaces(next));
  regions.forEach((region, owner) => {
    for (let span = 0; span < region.length; span += 2) {
      const to = 3 * next[region[span] >> BLOCK_BITS]++;
      stretches[to] = region[span];
      stretches[to + 1] = region[span + 1];
      stretches[to + 2] = owner;
    }
  });
  return stretches;
}

/** The stretches in which `region` differs from its copy a row lower: row, first and end column. */
function verticalEdges(region: Region, width: number): number[] {
  const edges: number[] = [];
  // The two differ between every other pair of their sorted ends.
  for (let own = 0, lower = 0, start = -1; lower < region.length;) {
    const isOwn = own < region.length && region[own] <= region[lower] + width;
    const end = isOwn ? region[own++] : region[lower++] + width;
    if (start < 0) {
      start = end;
      continue;
    }
    for (let y = (start / width) | 0; start < end; start = ++y * width) {
      edges.push(y, start - y * width, Math.min(end - y * width, width));
    }
    start = -1;
  }
  return edges;
}

/** Where, counted down the columns, a pixel differs from the one above it. In ascending order. */
function verticalChanges(region: Region, { width, height }: Size): Int32Array {
  const edges = verticalEdges(region, width);
  let [left, right] = [width, 0];
  for (let at = 0; at < edges.length; at += 3) {
    left = Math.min(left, edges[at + 1]);
    right = Math.max(right, edges[at + 2]);
  }
  const next = new Int32Array(Math.max(right - left, 0));
  for (let at = 0; at < edges.length; at += 3) {
    for (let x = edges[at + 1]; x < edges[at + 2]; x++) next[x - left]++;
  }
  const changes = new Int32Array(countsToPlaces(next));
  for (let at = 0; at < edges.length; at += 3) {
    for (let x = edges[at + 1]; x < edges[at + 2]; x++) {
      changes[next[x - left]++] = x * height + edges[at];
    }
  }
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
