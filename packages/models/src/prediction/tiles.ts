import { drawImage, type Box, type RgbImage } from '@oodseg/core';
import type { Layout } from './layout.js';

/** One of the overlapping parts of an image. */
export interface Tile {
  readonly box: Box;
  /** The part of `box` up to the middle of each overlap. The cores cover the image once. */
  readonly core: Box;
  /** A pixel's weight is its column's times its row's. Over all tiles, the weights add up to 1. */
  readonly across: Float32Array;
  readonly down: Float32Array;
}

interface Stretch {
  readonly start: number;
  readonly weights: Float32Array;
  readonly core: readonly [start: number, end: number];
}

/** From 0 to 1 over the middle half of an overlap. Nearer to its edge, a tile lacks context. */
function rise(share: number): number {
  const along = Math.min(Math.max(2 * share - 0.5, 0), 1);
  return along * along * (3 - 2 * along);
}

function stretchesOf(starts: readonly number[], side: number, length: number): Stretch[] {
  const overlapBefore = (tile: number): number => starts[tile - 1] + side - starts[tile];
  /** The weight of this tile and all later ones. */
  function fromTile(tile: number, pixel: number): number {
    if (tile === 0 || tile === starts.length) return Number(tile === 0);
    return rise((pixel + 0.5 - starts[tile]) / overlapBefore(tile));
  }
  const middles = starts.map((start, tile) => tile && start + overlapBefore(tile) / 2);
  return starts.map((start, tile) => ({
    start,
    weights: Float32Array.from(
      { length: Math.min(side, length - start) },
      (_, at) => fromTile(tile, start + at) - fromTile(tile + 1, start + at),
    ),
    core: [middles[tile], middles.at(tile + 1) ?? length],
  }));
}

/** The tiles of a layout, row by row. */
export function tilesOf({ scaled, shape, columns, rows }: Layout): Tile[] {
  const acrosses = stretchesOf(columns, shape.width, scaled.width);
  return stretchesOf(rows, shape.height, scaled.height).flatMap(
    ({ start: y, weights: down, core: [top, bottom] }) =>
      acrosses.map(({ start: x, weights: across, core: [left, right] }) => ({
        box: { x, y, width: across.length, height: down.length },
        core: { x: left, y: top, width: right - left, height: bottom - top },
        across,
        down,
      })),
  );
}

/** The pixels of `image` under a tile. */
export function imageUnder(image: RgbImage, { box: { x, y, width, height } }: Tile): RgbImage {
  const part = { width, height, data: new Uint8Array(width * height * 3) };
  drawImage(part, image, { x: -x, y: -y, width: image.width, height: image.height });
  return part;
}
