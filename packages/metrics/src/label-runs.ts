import { runEnds } from '@oodseg/core';

/** Calls `visit` for each run of pixels that have `label`. */
export function forEachRun(
  labels: Uint8Array,
  label: number,
  visit: (start: number, end: number) => void,
): void {
  const runEnd = runEnds(labels);
  for (let start = 0, end; start < labels.length; start = end) {
    end = runEnd(start);
    if (labels[start] === label) visit(start, end);
  }
}
