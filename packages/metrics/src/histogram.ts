import { binOf } from './fraction-bins.js';

const BINS = 20;

/** Counts in equal bins (low, high] that together run from `low` to `high`. `low` is in the first. */
export interface Histogram<Group extends string> {
  low: number;
  high: number;
  counts: Record<Group, number[]>;
}

/** A histogram of each group's values, on shared bins. They span 0 to 1, and every value beyond. */
export function histogramOf<Group extends string>(
  groups: Record<Group, readonly number[]>,
): Histogram<Group> {
  const entries = Object.entries<readonly number[]>(groups);
  const all = entries.flatMap(([, values]) => values);
  const low = all.reduce((least, value) => Math.min(least, value), 0);
  const high = all.reduce((most, value) => Math.max(most, value), 1);
  const counted = entries.map(([group, values]) => {
    const counts = new Array<number>(BINS).fill(0);
    for (const value of values) counts[binOf((value - low) / (high - low), BINS)]++;
    return [group, counts];
  });
  return { low, high, counts: Object.fromEntries(counted) as Record<Group, number[]> };
}
