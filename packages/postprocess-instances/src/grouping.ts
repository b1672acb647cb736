import { runEnds, type Size } from '@oodseg/core';
import type { Centre } from './centres.js';
import type { CentreMaps } from './evidence.js';
import { gridOver, type Grid } from './grid.js';
import { NearestCentre } from './nearest-centre.js';
import type { Region } from './region.js';

/** The pixels of a patch may have different centres. */
const MIXED = -1;

/** Tells which centre a pixel, or a whole patch of the grid, points to. */
class Votes {
  readonly grid: Grid;
  private readonly nearest: NearestCentre;
  private readonly scaleX: number;
  private readonly scaleY: number;
  /** For each cell, 1 + its centre once that is known. */
  private readonly cells: Int32Array;
  /** The offsets (dy, dx) at the left and at the right end of the row that was entered. */
  private readonly sides = new Float64Array(4);

  constructor(
    private readonly maps: CentreMaps,
    centres: readonly Centre[],
    input: Size,
  ) {
    this.scaleX = input.width / maps.classes.width;
    this.scaleY = input.height / maps.classes.height;
    this.grid = gridOver(maps.classes, maps, maps.stride / this.scaleX, maps.stride / this.scaleY);
    this.nearest = new NearestCentre(centres);
    this.cells = new Int32Array(maps.heat.length);
  }

  /** Makes `ofPixel` answer for the row of a patch in which (x, y) lies. */
  enterRow(x: number, y: number): void {
    const { grid, sides } = this;
    const { offsets } = this.maps;
    const top = 2 * grid.width * grid.y.low[y];
    const bottom = 2 * grid.width * grid.y.high[y];
    const down = grid.y.along[y];
    for (let side = 0; side < 4; side++) {
      const at = 2 * (side < 2 ? grid.x.low[x] : grid.x.high[x]) + (side & 1);
      sides[side] = offsets[top + at] + (offsets[bottom + at] - offsets[top + at]) * down;
    }
  }

  ofPixel(x: number, y: number): number {
    const { sides } = this;
    const across = this.grid.x.along[x];
    return this.nearest.to(
      (x + 0.5) * this.scaleX - 0.5 + sides[1] + (sides[3] - sides[1]) * across,
      (y + 0.5) * this.scaleY - 0.5 + sides[0] + (sides[2] - sides[0]) * across,
    );
  }

  /**
   * A pixel points between the places that its four cells point to, and the places nearest to a
   * centre are a convex set. So where the four agree, every pixel between them does.
   */
  ofPatch(x: number, y: number): number {
    const left = this.grid.x.low[x];
    const top = this.grid.y.low[y];
    if (left === this.grid.x.high[x] || top === this.grid.y.high[y]) return MIXED;
    const centre = this.ofCell(left, top);
    const agree =
      centre === this.ofCell(left + 1, top) &&
      centre === this.ofCell(left, top + 1) &&
      centre === this.ofCell(left + 1, top + 1);
    return agree ? centre : MIXED;
  }

  private ofCell(column: number, row: number): number {
    const { width, stride, offsets } = this.maps;
    const cell = row * width + column;
    this.cells[cell] ||=
      1 +
      this.nearest.to(
        (column + 0.5) * stride - 0.5 + offsets[2 * cell + 1],
        (row + 0.5) * stride - 0.5 + offsets[2 * cell],
      );
    return this.cells[cell] - 1;
  }
}

/**
 * For each centre, the pixels of thing classes for which it is the nearest to pixel + offset. Each
 * stretch of a region has one class.
 */
export function groupPixels(maps: CentreMaps, centres: readonly Centre[], input: Size): Region[] {
  if (centres.length === 0) return [];
  const { width, data: classes } = maps.classes;
  const votes = new Votes(maps, centres, input);
  const { patches, patchStarts } = votes.grid.x;
  const regions = centres.map((): number[] => []);
  // The rows of a patch share its answer.
  const answeredRows = new Int32Array(patchStarts.length).fill(-1);
  const answers = new Int32Array(patchStarts.length);
  /** For each answered patch, the pixel up to which the answer is known to hold. */
  const reaches = new Int32Array(patchStarts.length);

  function groupStretch(y: number, start: number, end: number): void {
    const row = votes.grid.y.patches[y];
    let current = MIXED;
    for (let x = start, leader = -1; x < end;) {
      const patch = patches[x];
      if (answeredRows[patch] !== row) {
        answeredRows[patch] = row;
        answers[patch] = votes.ofPatch(x, y);
        reaches[patch] = patchStarts[patch + 1];
      }
      let centre = answers[patch];
      let next = Math.min(reaches[patch], end);
      if (centre !== MIXED && leader >= 0 && answers[leader] === centre)
        reaches[leader] = reaches[patch];
      else leader = patch;
      if (centre === MIXED) {
        // Along a patch's row the places lie on a line, so ends that agree speak for it.
        votes.enterRow(x, y);
        centre = votes.ofPixel(x, y);
        while (next > x + 1 && votes.ofPixel(next - 1, y) !== centre) next--;
      }
      if (centre !== current) {
        if (current !== MIXED) regions[current].push(y * width + x);
        regions[centre].push(y * width + x);
        current = centre;
      }
      x = next;
    }
    regions[current].push(y * width + end);
  }

  const isThing = new Uint8Array(256);
  for (const label of maps.things) isThing[label] = 1;
  const runEnd = runEnds(classes);
  for (let at = 0; at < classes.length;) {
    const end = runEnd(at);
    if (isThing[classes[at]]) {
      for (let y = Math.floor(at / width); y * width < end; y++) {
        groupStretch(y, Math.max(at - y * width, 0), Math.min(end - y * width, width));
      }
    }
    at = end;
  }
  return regions;
}
