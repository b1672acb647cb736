import type { InstanceMap, Mask } from './maps.js';
import { runEnds } from './runs.js';

/** The 8-connected components of a mask, as stretches of its rows in reading order. */
export interface ComponentSpans {
  /** For each span, the index of its first pixel. */
  readonly starts: readonly number[];
  /** For each span, the index after its last pixel. */
  readonly ends: readonly number[];
  /** For each span, its component, counted from 0 in the order of their first pixels. */
  readonly owners: Int32Array;
  /** For each component, its number of pixels. */
  readonly areas: readonly number[];
}

/** 0 outside the mask; inside, 1 to `count` in the order of the components' first pixels. */
export interface Components extends InstanceMap {
  readonly count: number;
  /** The component numbered `n` has `areas[n - 1]` pixels. */
  readonly areas: readonly number[];
}

function findRoot(parents: number[], span: number): number {
  while (parents[span] !== span) span = parents[span] = parents[parents[span]];
  return span;
}

/**
 * Joins spans into 8-connected components by union-find. They come in reading order, each within a
 * row of `width` pixels, and do not touch within it.
 */
export function connectSpans(
  starts: readonly number[],
  ends: readonly number[],
  width: number,
): ComponentSpans {
  const parents = starts.map((_, span) => span);
  for (let span = 0, above = 0; span < starts.length; span++) {
    const rowStart = starts[span] - (starts[span] % width);
    // The pixels of the row above that touch the span.
    const from = Math.max(starts[span] - 1, rowStart) - width;
    const to = Math.min(ends[span] + 1 - width, rowStart);
    while (ends[above] <= from) above++;
    for (let other = above; starts[other] < to; other++) {
      const ours = findRoot(parents, span);
      const theirs = findRoot(parents, other);
      parents[Math.max(ours, theirs)] = Math.min(ours, theirs);
    }
  }

  // A parent always precedes its children, so it has its number by the time they ask.
  const owners = new Int32Array(starts.length);
  const areas: number[] = [];
  parents.forEach((parent, span) => {
    owners[span] = parent === span ? areas.push(0) - 1 : owners[parent];
    areas[owners[span]] += ends[span] - starts[span];
  });
  return { starts, ends, owners, areas };
}

/** Finds 8-connected components without making a map of them. */
export function componentSpans({ width, data }: Mask): ComponentSpans {
  const starts: number[] = [];
  const ends: number[] = [];
  const runEnd = runEnds(data);
  for (let at = 0; at < data.length;) {
    if (data[at] === 0) {
      at = runEnd(at);
      continue;
    }
    const rowEnd = at - (at % width) + width;
    starts.push(at);
    while (at < rowEnd && data[at] !== 0) at++;
    ends.push(at);
  }
  return connectSpans(starts, ends, width);
}

/** Numbers the 8-connected components of a mask as `scipy.ndimage.label` does. */
export function connectedComponents(mask: Mask): Components {
  const { starts, ends, owners, areas } = componentSpans(mask);
  const data = new Int32Array(mask.data.length);
  owners.forEach((owner, span) => data.fill(owner + 1, starts[span], ends[span]));
  return { width: mask.width, height: mask.height, data, count: areas.length, areas };
}
