// Run-length masks go down the columns, whereas maps and segments go along the rows.
import { forEachColumn, type Size } from '@oodseg/core';
import type { Segmentation } from './segments.js';

/** A function that counts how many pixels of a mask lie in each segment. */
export function pixelCounter(
  { segments, ...stretches }: Segmentation,
  { width, height }: Size,
): (runs: readonly number[]) => Int32Array {
  const [ends, owners] = [new Int32Array(stretches.ends), new Int32Array(stretches.owners)];
  const firstOfRow = new Int32Array(height);
  for (let y = 0, stretch = 0; y < height; y++) {
    while (ends[stretch] <= y * width) stretch++;
    firstOfRow[y] = stretch;
  }
  return (runs) => {
    const [counts, reached] = [new Int32Array(segments.length), firstOfRow.slice()];
    forEachColumn(runs, height, (x, top, bottom) => {
      for (let y = top, at = top * width + x; y < bottom; y++, at += width) {
        while (ends[reached[y]] <= at) reached[y]++;
        counts[owners[reached[y]]]++;
      }
    });
    return counts;
  };
}
