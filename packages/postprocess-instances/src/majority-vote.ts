import type { Size } from '@oodseg/core';
import type { CentreMaps } from './evidence.js';
import { areaOf, stretchesOf, type KnownRegion, type Region } from './region.js';

/** For each of `count` regions. Of equally common classes, the first. */
function commonestClasses(stretches: Int32Array, count: number, classes: Uint8Array): Uint8Array {
  const [votes, best] = [new Int32Array(256 * count), new Uint8Array(count)];
  for (let at = 0; at < stretches.length; at += 3) {
    const label = classes[stretches[at]];
    const owner = stretches[at + 2];
    votes[256 * owner + label] += stretches[at + 1] - stretches[at];
    const lead = votes[256 * owner + label] - votes[256 * owner + best[owner]];
    if (lead > 0 || (lead === 0 && label < best[owner])) best[owner] = label;
  }
  return best;
}

/** Σ `values[start..end)`. Four at a time, because each addition to the sum waits for the last. */
function sumOf(values: Float32Array, start: number, end: number): number {
  let sum = 0;
  let at = start;
  for (; at + 3 < end; at += 4) {
    sum += values[at] + values[at + 1] + (values[at + 2] + values[at + 3]);
  }
  for (; at < end; at++) sum += values[at];
  return sum;
}

/** Σ p(`label`) over a stretch of pixels of another class, each read from the cell that holds it. */
function sumOfLosing(
  maps: CentreMaps,
  input: Size,
  label: number,
  start: number,
  end: number,
): number {
  const { probabilities, confidence, stride } = maps;
  if (!probabilities) return 0;
  const { width, height } = confidence;
  const y = Math.floor(start / width);
  const row = Math.floor(((y + 0.5) * input.height) / height / stride);
  const firstCell = Math.min(row, maps.height - 1) * maps.width;
  const classCount = probabilities.length / maps.heat.length;
  let sum = 0;
  for (let at = start; at < end; at++) {
    const column = Math.floor(((at - y * width + 0.5) * input.width) / width / stride);
    const cell = firstCell + Math.min(column, maps.width - 1);
    sum += Math.min(probabilities[cell * classCount + label], confidence.data[at]);
  }
  return sum;
}

/** The commonest class of each region from `groupPixels`, and the mean probability of that class. */
export function majorityVotes(
  regions: readonly Region[],
  maps: CentreMaps,
  input: Size,
): KnownRegion[] {
  const stretches = stretchesOf(regions, maps.classes);
  const labels = commonestClasses(stretches, regions.length, maps.classes.data);
  const sums = new Float64Array(regions.length);
  for (let at = 0; at < stretches.length; at += 3) {
    const start = stretches[at];
    const end = stretches[at + 1];
    const owner = stretches[at + 2];
    sums[owner] +=
      maps.classes.data[start] === labels[owner]
        ? sumOf(maps.confidence.data, start, end)
        : sumOfLosing(maps, input, labels[owner], start, end);
  }
  return regions.map((region, at) => ({
    region,
    label: labels[at],
    confidence: sums[at] / areaOf(region),
  }));
}
