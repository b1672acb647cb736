import { InputError, type Point, type Size } from '@oodseg/core';

/** COCO traces outlines on a grid this many times finer than the pixels. */
const FINE = 5;
/** The middle of a column lies between this one of its fine cells and the next. */
const MIDDLE = 2;
/** A real outline crosses each column a few times. */
const MAX_CROSSINGS = 2 ** 22;

/** Rounds as C's `(int)(x + 0.5)` does, which matters below zero. */
function snap(value: number): number {
  return Math.trunc(value + 0.5);
}

/** For a fine `x` that an edge passes, the upper of the two fine rows between which it goes to x + 1. */
function crossingOf(from: Point, to: Point): (x: number) => number {
  const along = Math.abs(to[0] - from[0]) >= Math.abs(to[1] - from[1]) ? 0 : 1;
  const [low, high] = from[along] > to[along] ? [to, from] : [from, to];
  const steps = high[along] - low[along];
  const slope = (high[1 - along] - low[1 - along]) / steps;
  const across = (step: number): number => snap(low[1 - along] + slope * step);
  if (along === 0) return (x) => Math.min(across(x - low[0]), across(x + 1 - low[0]));
  // By bisection, since a steep edge may be far longer than the image.
  return (x) => {
    let [before, after] = [0, steps];
    while (after - before > 1) {
      const step = Math.floor((before + after) / 2);
      if (across(step) > x === slope > 0) after = step;
      else before = step;
    }
    return low[1] + before;
  };
}

/**
 * Where the inside of a polygon `[x1, y1, x2, y2, …]` starts and ends, as ascending positions down
 * the columns (x · height + y). The pixels are exactly those of pycocotools. `name` is for errors.
 */
export function polygonBorders(
  coordinates: readonly number[],
  { width, height }: Size,
  name: string,
): number[] {
  const corners = Array.from({ length: coordinates.length >> 1 }, (_, at): Point => [
    snap(FINE * coordinates[2 * at]),
    snap(FINE * coordinates[2 * at + 1]),
  ]);
  const columnFrom = (x: number): number =>
    Math.min(Math.max(Math.ceil((x - MIDDLE) / FINE), 0), width);
  const borders: number[] = [];
  corners.forEach((from, at) => {
    const to = corners[(at + 1) % corners.length];
    const [first, end] = [Math.min(from[0], to[0]), Math.max(from[0], to[0])].map(columnFrom);
    if (borders.length + end - first > MAX_CROSSINGS) {
      throw new InputError(
        `${name} crosses the image's columns over ${MAX_CROSSINGS} times: simplify it, or write it as run lengths.`,
      );
    }
    // Inside and outside change places wherever the outline crosses the middle of a column.
    const crossing = crossingOf(from, to);
    for (let column = first; column < end; column++) {
      const row = (crossing(FINE * column + MIDDLE) + 0.5) / FINE - 0.5;
      borders.push(column * height + Math.ceil(Math.min(Math.max(row, 0), height)));
    }
  });
  return borders.sort((a, b) => a - b);
}
