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

/** Finds 8-connected components without making a map of them: union-find over spans of rows. */
export function componentSpans({ width, height, data }: Mask): ComponentSpans {
  const starts: number[] = [];
  const ends: number[] = [];
  const parents: number[] = [];
  const runEnd = runEnds(data);
  for (let y = 0, at = 0, above = 0; y < height; y++) {
    const firstOfRow = starts.length;
    const rowEnd = (y + 1) * width;
    while (at < rowEnd) {
      if (data[at] === 0) {
        at = runEnd(at);
        continue;
      }
      const start = at;
      while (at < rowEnd && data[at] !== 0) at++;
      const span = starts.length;
      starts.push(start);
      ends.push(at);
      parents.push(span);
      while (above < firstOfRow && ends[above] + width < start) above++;
      for (let other = above; other < firstOfRow && starts[other] + width <= at; other++) {
        const ours = findRoot(parents, span);
        const theirs = findRoot(parents, other);
        parents[Math.max(ours, theirs)] = Math.min(ours, theirs);
      }
    }
    above = firstOfRow;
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

/** Numbers the 8-connected components of a mask as `scipy.ndimage.label` does. */
export function connectedComponents(mask: Mask): Components {
  const { starts, ends, owners, areas } = componentSpans(mask);
  const data = new Int32Array(mask.data.length);
  owners.forEach((owner, span) => data.fill(owner + 1, starts[span], ends[span]));
  return { width: mask.width, height: mask.height, data, count: areas.length, areas };
}
