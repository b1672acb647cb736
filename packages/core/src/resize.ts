import { InputError } from './errors.js';
import { formatSize, sameSize, type Box, type PixelMap, type RgbImage } from './maps.js';
import type { ScoreMap, Size } from './maps.js';
import { bilinearTaps, nearestPixels, visibleAxes } from './resize-axes.js';
import { rowDrawer } from './resize-nearest.js';
import { blendRows, columnBlender } from './resize-rows.js';

/** The arrays that a map of one channel may hold. */
export type ChannelData = Uint8Array | Uint16Array | Int32Array | Float32Array;

/** The box, in whole pixels, that a picture is stretched over. It may overhang the canvas. */
export interface Placement extends Box {
  /** Mirrors the picture within its box, left to right. */
  readonly flip?: boolean;
}

function pixelCount(size: Size): number {
  if (![size.width, size.height].every((side) => Number.isInteger(side) && side > 0)) {
    throw new InputError(`Cannot resize to ${formatSize(size)}: use whole numbers from 1 up.`);
  }
  return size.width * size.height;
}

function rowPart({ data, width }: RgbImage, y: number, x: number, length: number): Uint8Array {
  return data.subarray((y * width + x) * 3, (y * width + x + length) * 3);
}

/**
 * Stretches `image` over a box of `canvas`, with the filter of `resizeImage`. Only pixels on the
 * canvas are computed, so one call scales, crops and flips.
 */
export function drawImage(canvas: RgbImage, image: RgbImage, placement: Placement): void {
  const axes = visibleAxes(canvas, image, placement);
  if (!axes) return;
  const [across, down] = axes;
  const startOfRow = (y: number): number => ((down.start + y) * canvas.width + across.start) * 3;
  if (sameSize(image, placement) && !placement.flip) {
    const [left, top] = [across.start - placement.x, down.start - placement.y];
    for (let y = 0; y < down.length; y++) {
      canvas.data.set(rowPart(image, top + y, left, across.length), startOfRow(y));
    }
    return;
  }
  const [columns, rows] = axes.map(bilinearTaps);
  const ends = [columns.first[0], columns.first[across.length - 1]];
  const left = Math.min(...ends);
  const strip = {
    bytes: new DataView(image.data.buffer, image.data.byteOffset, image.data.length),
    start: 3 * left,
    length: 3 * (Math.max(...ends) + columns.count - left),
    stride: 3 * image.width,
  };
  const blendColumns = columnBlender(columns, left);
  const row = new Int32Array((strip.length >> 2) + 1);
  const blended = new Uint8Array(3 * across.length + 1);
  const [rowView, blendedView] = [new DataView(row.buffer), new DataView(blended.buffer)];
  const result = blended.subarray(0, -1);
  for (let y = 0; y < down.length; y++) {
    blendRows(strip, rows, y, row);
    blendColumns(rowView, blendedView);
    canvas.data.set(result, startOfRow(y));
  }
}

/** How many rows from the top of an image of this size `drawImage` may read. */
export function rowsDrawn(canvas: Size, image: Size, placement: Placement): number {
  const down = visibleAxes(canvas, image, placement)?.[1];
  if (!down) return 0;
  const { first, count } = bilinearTaps({
    ...down,
    length: 1,
    centre: () => down.centre(down.length - 1),
  });
  return first[0] + count;
}

/** `drawImage` for a map of one channel: each pixel takes the value nearest its centre. */
export function drawLabels<Data extends ChannelData>(
  canvas: PixelMap<Data>,
  map: PixelMap<Data>,
  placement: Placement,
): void {
  const axes = visibleAxes(canvas, map, placement);
  if (!axes) return;
  const [across, down] = axes;
  const [columns, rows] = axes.map(nearestPixels);
  const drawRow = rowDrawer(map.data, columns, canvas.data, canvas.width);
  for (let y = 0; y < rows.length; y++) {
    const to = (down.start + y) * canvas.width + across.start;
    drawRow(rows[y] * map.width, to, y > 0 ? rows[y - 1] * map.width : undefined);
  }
}

/**
 * Bilinear with half-pixel centres, like PyTorch's `interpolate(align_corners=False)` to within
 * two grey levels. An axis that shrinks to less than half is filtered as with `antialias=True`.
 */
export function resizeImage(image: RgbImage, { width, height }: Size): RgbImage {
  const resized = { width, height, data: new Uint8Array(pixelCount({ width, height }) * 3) };
  drawImage(resized, image, { x: 0, y: 0, width, height });
  return resized;
}

/** Nearest neighbour (PyTorch's `nearest-exact`) for labels, masks, instances or depth. */
export function resizeLabels<Data extends ChannelData>(
  map: PixelMap<Data>,
  { width, height }: Size,
): PixelMap<Data> {
  const SameArray = map.data.constructor as new (length: number) => Data;
  const resized = { width, height, data: new SameArray(pixelCount({ width, height })) };
  drawLabels(resized, map, { x: 0, y: 0, width, height });
  return resized;
}

/** Bilinear with half-pixel centres, like PyTorch's `interpolate(align_corners=False)`. */
export function resizeScores(map: ScoreMap, { width, height }: Size): ScoreMap {
  const data = new Float32Array(pixelCount({ width, height }));
  const centres = (from: number, to: number): Float64Array =>
    Float64Array.from({ length: to }, (_, at) =>
      Math.min(Math.max(((at + 0.5) * from) / to - 0.5, 0), from - 1),
    );
  const [columns, rows] = [centres(map.width, width), centres(map.height, height)];
  const lefts = Int32Array.from(columns, Math.floor);
  const rights = Int32Array.from(columns, Math.ceil);
  const source = map.data;
  for (let y = 0; y < height; y++) {
    const [top, bottom] = [Math.floor(rows[y]) * map.width, Math.ceil(rows[y]) * map.width];
    const down = rows[y] % 1;
    for (let x = 0; x < width; x++) {
      const left = lefts[x];
      const right = rights[x];
      const along = columns[x] - left;
      const upper = source[top + left] * (1 - along) + source[top + right] * along;
      const lower = source[bottom + left] * (1 - along) + source[bottom + right] * along;
      data[y * width + x] = upper * (1 - down) + lower * down;
    }
  }
  return { width, height, data };
}
