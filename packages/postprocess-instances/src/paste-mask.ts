import type { Size } from '@oodseg/core';
import type { Region } from './region.js';

/** x0, y0, x1, y1. Pixel i reaches from i to i + 1. */
export type Corners = readonly [number, number, number, number];

const INSIDE = 0.5;

/**
 * The pixels at whose centres the `side`×`side` probabilities, stretched bilinearly over `box` with
 * 0 around them, are above 0.5. That is `grid_sample` as Detectron2 pastes: the box is not rounded.
 */
export function pasteMask(mask: Float32Array, side: number, box: Corners, image: Size): Region {
  const [x0, y0, x1, y1] = box;
  const [left, right] = [Math.max(Math.floor(x0), 0), Math.min(Math.ceil(x1), image.width)];
  const [top, bottom] = [Math.max(Math.floor(y0), 0), Math.min(Math.ceil(y1), image.height)];
  // Places count from the zeros before the first cell, and stop at those after the last.
  const placeOf = (pixel: number, from: number, to: number): number =>
    Math.min(Math.max(((pixel + 0.5 - from) * side) / (to - from) + 0.5, 0), side + 1);
  const places = Float64Array.from({ length: right - left }, (_, x) => placeOf(left + x, x0, x1));
  const valueAt = (row: number, column: number): number =>
    row >= 1 && row <= side ? mask[(row - 1) * side + column] : 0;

  const region: number[] = [];
  const line = new Float64Array(side + 3);
  for (let y = top; y < bottom; y++) {
    const place = placeOf(y, y0, y1);
    const row = Math.floor(place);
    for (let column = 0; column < side; column++) {
      const upper = valueAt(row, column);
      line[column + 1] = upper + (valueAt(row + 1, column) - upper) * (place - row);
    }
    let wasInside = false;
    for (let x = 0; x < places.length; x++) {
      const cell = places[x] | 0;
      const isInside = line[cell] + (line[cell + 1] - line[cell]) * (places[x] - cell) > INSIDE;
      if (isInside !== wasInside) region.push(y * image.width + left + x);
      wasInside = isInside;
    }
    if (wasInside) region.push(y * image.width + right);
  }
  return region;
}
