import type { Size } from '@oodseg/core';
import type { CentreMaps } from './evidence.js';
import { gridOver, sample, type Grid } from './grid.js';

/** A peak of the centre heat map, in input pixels. */
export interface Centre {
  readonly x: number;
  readonly y: number;
  readonly heat: number;
}

const LEAST_HEAT = 0.1;
/** Of the 7×7 window. */
const RADIUS = 3;

/** Of equal pixels the first in reading order wins, so that a flat top is one centre. */
function isPeak(grid: Grid, values: Float32Array, { x, y, heat }: Centre, input: Size): boolean {
  // Most candidates lie on a slope, which the nearest pixels show.
  for (let radius = 1; radius <= RADIUS; radius += RADIUS - 1) {
    const right = Math.min(x + radius, input.width - 1);
    const bottom = Math.min(y + radius, input.height - 1);
    for (let row = Math.max(y - radius, 0); row <= bottom; row++) {
      for (let column = Math.max(x - radius, 0); column <= right; column++) {
        const other = sample(grid, values, column, row, 1, 0);
        const isEarlier = row < y || (row === y && column < x);
        if (isEarlier ? other >= heat : other > heat) return false;
      }
    }
  }
  return true;
}

/** A bilinear patch is highest at one of its corners. */
function highestOfPatch(grid: Grid, values: Float32Array, column: number, row: number): Centre {
  let bestX = 0;
  let bestY = 0;
  let best = -Infinity;
  for (let corner = 0; corner < 4; corner++) {
    const x = grid.x.patchStarts[column + (corner & 1)] - (corner & 1);
    const y = grid.y.patchStarts[row + (corner >> 1)] - (corner >> 1);
    const heat = sample(grid, values, x, y, 1, 0);
    if (heat <= best) continue;
    bestX = x;
    bestY = y;
    best = heat;
  }
  return { x: bestX, y: bestY, heat: best };
}

function hasWarmCell(heat: Float32Array, start: number, length: number): boolean {
  for (let at = start; at < start + length; at++) if (heat[at] > LEAST_HEAT) return true;
  return false;
}

/**
 * The 7×7 local maxima above 0.1 of the heat map at the input's size, strongest first. The map is
 * never enlarged, and only pixels within `input` are looked at, so padding has no centres.
 */
export function findCentres(
  maps: Pick<CentreMaps, 'width' | 'height' | 'stride' | 'heat'>,
  input: Size,
): Centre[] {
  const { width, stride, heat } = maps;
  const grid = gridOver(input, maps, stride, stride);
  const { low, high, patchStarts } = grid.x;
  const [lefts, rights] = [low, high].map((cells) => patchStarts.map((x) => cells[x]));
  const warm = Array.from({ length: maps.height }, (_, row) =>
    hasWarmCell(heat, row * width, width),
  );
  const centres: Centre[] = [];
  for (let row = 0; row + 1 < grid.y.patchStarts.length; row++) {
    const y = grid.y.patchStarts[row];
    const [top, bottom] = [grid.y.low[y] * width, grid.y.high[y] * width];
    if (!warm[grid.y.low[y]] && !warm[grid.y.high[y]]) continue;
    for (let column = 0; column + 1 < patchStarts.length; column++) {
      const left = lefts[column];
      const right = rights[column];
      const isWarm =
        heat[top + left] > LEAST_HEAT ||
        heat[top + right] > LEAST_HEAT ||
        heat[bottom + left] > LEAST_HEAT ||
        heat[bottom + right] > LEAST_HEAT;
      if (!isWarm) continue;
      const highest = highestOfPatch(grid, heat, column, row);
      if (highest.heat > LEAST_HEAT && isPeak(grid, heat, highest, input)) centres.push(highest);
    }
  }
  return centres.sort((a, b) => b.heat - a.heat || a.y - b.y || a.x - b.x);
}
