import type { Size } from '@oodseg/core';

/** COCO traces outlines on a grid this many times finer than the pixels. */
const FINE = 5;

type Point = readonly [x: number, y: number];

/** Rounds as C's `(int)(x + 0.5)` does, which matters below zero. */
function snap(value: number): number {
  return Math.trunc(value + 0.5);
}

/** Visits the fine cells from `from` to `to`. An edge gives the same cells in either direction. */
function traceEdge(from: Point, to: Point, visit: (x: number, y: number) => void): void {
  const along = Math.abs(to[0] - from[0]) >= Math.abs(to[1] - from[1]) ? 0 : 1;
  const isBackwards = from[along] > to[along];
  const [low, high] = isBackwards ? [to, from] : [from, to];
  const steps = high[along] - low[along];
  const slope = steps === 0 ? 0 : (high[1 - along] - low[1 - along]) / steps;
  for (let step = 0; step <= steps; step++) {
    const offset = isBackwards ? steps - step : step;
    const across = snap(low[1 - along] + slope * offset);
    if (along === 0) visit(low[0] + offset, across);
    else visit(across, low[1] + offset);
  }
}

/**
 * Where the inside of a polygon `[x1, y1, x2, y2, …]` starts and ends, as ascending positions down
 * the columns (x · height + y). The pixels are exactly those of pycocotools.
 */
export function polygonBorders(coordinates: readonly number[], { width, height }: Size): number[] {
  const corners = Array.from({ length: coordinates.length >> 1 }, (_, at): Point => [
    snap(FINE * coordinates[2 * at]),
    snap(FINE * coordinates[2 * at + 1]),
  ]);
  const borders: number[] = [];
  let [lastX, lastY] = [NaN, NaN];
  const visit = (x: number, y: number): void => {
    // Inside and outside change places wherever the outline crosses the middle of a column.
    const column = ((x < lastX ? x : x - 1) + 0.5) / FINE - 0.5;
    if (Math.abs(x - lastX) > 0 && Number.isInteger(column) && column >= 0 && column < width) {
      const row = (Math.min(y, lastY) + 0.5) / FINE - 0.5;
      borders.push(column * height + Math.ceil(Math.min(Math.max(row, 0), height)));
    }
    lastX = x;
    lastY = y;
  };
  corners.forEach((corner, at) => traceEdge(corner, corners[(at + 1) % corners.length], visit));
  return borders.sort((a, b) => a - b);
}
