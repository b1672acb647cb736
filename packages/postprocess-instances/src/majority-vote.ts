import type { Size } from '@oodseg/core';
import type { CentreMaps } from './evidence.js';
import { areaOf, type KnownRegion, type Region } from './region.js';

/** Of equally common classes, the first. */
function commonestClass(region: Region, classes: Uint8Array): number {
  const votes = new Int32Array(256);
  for (let span = 0; span < region.length; span += 2) {
    votes[classes[region[span]]] += region[span + 1] - region[span];
  }
  let best = 0;
  for (let label = 1; label < votes.length; label++) if (votes[label] > votes[best]) best = label;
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

/** The commonest class of a region from `groupPixels`, and the mean probability of that class. */
export function majorityVote(region: Region, maps: CentreMaps, input: Size): KnownRegion {
  const label = commonestClass(region, maps.classes.data);
  let sum = 0;
  for (let span = 0; span < region.length; span += 2) {
    const start = region[span];
    const end = region[span + 1];
    sum +=
      maps.classes.data[start] === label
        ? sumOf(maps.confidence.data, start, end)
        : sumOfLosing(maps, input, label, start, end);
  }
  return { region, label, confidence: sum / areaOf(region) };
}
