import type { Size } from '@oodseg/core';

/** Where the pixels of one axis lie on a coarser grid, as bilinear resizing places them. */
export interface GridAxis {
  /** Pixel i lies `along[i]` of the way from cell `low[i]` to cell `high[i]`. */
  readonly low: Int32Array;
  readonly high: Int32Array;
  readonly along: Float64Array;
  /** Where each stretch of pixels between the same two cells starts; then the axis's length. */
  readonly patchStarts: Int32Array;
  /** For each pixel, its stretch. */
  readonly patches: Int32Array;
}

/** Both axes, and the number of cells in a row. */
export interface Grid {
  readonly x: GridAxis;
  readonly y: GridAxis;
  readonly width: number;
}

function gridAxis(length: number, cells: number, stride: number): GridAxis {
  const [low, high, patches] = [0, 0, 0].map(() => new Int32Array(length));
  const along = new Float64Array(length);
  const starts: number[] = [];
  for (let at = 0; at < length; at++) {
    const place = (at + 0.5) / stride - 0.5;
    const cell = Math.floor(place);
    low[at] = Math.min(Math.max(cell, 0), cells - 1);
    high[at] = Math.min(cell + 1, cells - 1);
    along[at] = place - cell;
    if (at === 0 || low[at] !== low[at - 1] || high[at] !== high[at - 1]) starts.push(at);
    patches[at] = starts.length - 1;
  }
  return { low, high, along, patches, patchStarts: Int32Array.from([...starts, length]) };
}

/** Lays `pixels` over `cells`, each of which is `strideX` by `strideY` pixels. */
export function gridOver(pixels: Size, cells: Size, strideX: number, strideY: number): Grid {
  return {
    x: gridAxis(pixels.width, cells.width, strideX),
    y: gridAxis(pixels.height, cells.height, strideY),
    width: cells.width,
  };
}

/** The bilinear value at pixel (x, y) of one of the `channels` that each cell has. */
export function sample(
  grid: Grid,
  values: Float32Array,
  x: number,
  y: number,
  channels: number,
  channel: number,
): number {
  const top = grid.y.low[y] * grid.width * channels + channel;
  const bottom = grid.y.high[y] * grid.width * channels + channel;
  const left = grid.x.low[x] * channels;
  const right = grid.x.high[x] * channels;
  const across = grid.x.along[x];
  const upper = values[top + left] + (values[top + right] - values[top + left]) * across;
  const lower = values[bottom + left] + (values[bottom + right] - values[bottom + left]) * across;
  return upper + (lower - upper) * grid.y.along[y];
}
