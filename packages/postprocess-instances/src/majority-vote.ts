import type { Size } from '@oodseg/core';
import type { CentreMaps } from './evidence.js';
import { areaOf, sumOf, type KnownRegion, type Region } from './region.js';

/** Of equally common classes, the first. */
function commonestClass(region: Region, classes: Uint8Array): number {
  const votes = new Int32Array(256);
  for (let span = 0; span < region.length; span += 2) {
    votes[classes[region[span]]] += region[span + 1] - region[span];
  }
  return votes.reduce((best, count, label) => (count > votes[best] ? label : best), 0);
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
  const cellOf = (pixel: number, axis: keyof Size): number =>
    Math.min(Math.floor(((pixel + 0.5) * input[axis]) / confidence[axis] / stride), maps[axis] - 1);
  const y = Math.floor(start / confidence.width);
  const firstCell = cellOf(y, 'height') * maps.width;
  const classCount = probabilities.length / maps.heat.length;
  let sum = 0;
  for (let at = start; at < end; at++) {
    const cell = firstCell + cellOf(at - y * confidence.width, 'width');
    sum += Math.min(probabilities[cell * classCount + label], confidence.data[at]);
  }
  return sum;
}

/** The commonest class of a region from `groupPixels`, and the mean probability of that class. */
export function majorityVote(region: Region, maps: CentreMaps, input: Size): KnownRegion {
  const label = commonestClass(region, maps.classes.data);
  let sum = 0;
  for (let span = 0; span < region.length; span += 2) {
    const [start, end] = [region[span], region[span + 1]];
    sum +=
      maps.classes.data[start] === label
        ? sumOf(maps.confidence.data, start, end)
        : sumOfLosing(maps, input, label, start, end);
  }
  return { region, label, confidence: sum / areaOf(region) };
}
