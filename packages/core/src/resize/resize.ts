import { arrayTypeOf, checkMap, checkRgb } from '../checks.js';
import { InputError } from '../errors.js';
import { formatSize, sameSize, wholeOf } from '../maps.js';
import type { Box, PartialImage, PixelMap, Placement, RgbImage, ScoreMap, Size } from '../maps.js';
import { withScratch } from '../simd/index.js';
import { bilinearTaps, endsOf, visibleAxes } from './axes.js';
import { spanOf } from './bands.js';
import { drawBilinear } from './bilinear-bytes.js';
import { drawBilinearFloats } from './bilinear-floats.js';
import { drawNearest } from './nearest.js';

/** The arrays that a map of one channel may hold. */
export type ChannelData = Uint8Array | Uint16Array | Int32Array | Float32Array;

function pixelCount(size: Size): number {
  if (![size.width, size.height].every((side) => Number.isInteger(side) && side > 0)) {
    throw new InputError(`Cannot resize to ${formatSize(size)}: use whole numbers from 1 up.`);
  }
  return size.width * size.height;
}

/**
 * Stretches `image` over a box of `canvas`, with the filter of `resizeImage`. Only pixels on the
 * canvas are computed, so one call scales, crops and flips.
 */
export function drawImage(canvas: RgbImage, image: PartialImage, placement: Placement): void {
  const axes = visibleAxes(canvas, image, placement);
  if (!axes) return;
  checkRgb(image);
  checkRgb(canvas);
  const draw = sameSize(image, placement) ? drawNearest : drawBilinear;
  withScratch(() => draw({ canvas, source: image, axes, pixelBytes: 3 }));
}

/** The box that `drawImage` may read of an image of this size. It is empty if nothing is drawn. */
export function partDrawn(canvas: Size, image: Size, placement: Placement): Box {
  const axes = visibleAxes(canvas, image, placement);
  if (!axes) return { x: 0, y: 0, width: 0, height: 0 };
  const [across, down] = withScratch(() => axes.map((axis) => spanOf(bilinearTaps(endsOf(axis)))));
  return { x: across.start, y: down.start, width: across.length, height: down.length };
}

/** `drawImage` for a map of one channel: each pixel takes the value nearest its centre. */
export function drawLabels<Data extends ChannelData>(
  canvas: PixelMap<Data>,
  map: PixelMap<Data>,
  placement: Placement,
): void {
  const axes = visibleAxes(canvas, map, placement);
  if (!axes) return;
  const type = ArrayBuffer.isView(canvas.data) ? arrayTypeOf(canvas.data) : 'Uint8Array';
  checkMap('a map', map, type);
  checkMap('a canvas', canvas, type);
  const pixelBytes = map.data.BYTES_PER_ELEMENT;
  withScratch(() => drawNearest({ canvas, source: map, axes, pixelBytes }));
}

/**
 * Bilinear with half-pixel centres, like PyTorch's `interpolate(align_corners=False)` to within
 * two grey levels. An axis that shrinks to less than half is filtered as with `antialias=True`.
 */
export function resizeImage(image: RgbImage, { width, height }: Size): RgbImage {
  const resized = { width, height, data: new Uint8Array(pixelCount({ width, height }) * 3) };
  drawImage(resized, image, wholeOf(resized));
  return resized;
}

/** Nearest neighbour (PyTorch's `nearest-exact`) for labels, masks, instances or depth. */
export function resizeLabels<Data extends ChannelData>(
  map: PixelMap<Data>,
  { width, height }: Size,
): PixelMap<Data> {
  const SameArray = map.data.constructor as new (length: number) => Data;
  const resized = { width, height, data: new SameArray(pixelCount({ width, height })) };
  drawLabels(resized, map, wholeOf(resized));
  return resized;
}

/** Bilinear with half-pixel centres, like PyTorch's `interpolate(align_corners=False)`. */
export function resizeScores(map: ScoreMap, { width, height }: Size): ScoreMap {
  checkMap('a score map', map, 'Float32Array');
  const canvas = { width, height, data: new Float32Array(pixelCount({ width, height })) };
  const axes = visibleAxes(canvas, map, wholeOf(canvas));
  if (axes) withScratch(() => drawBilinearFloats({ canvas, source: map, axes, pixelBytes: 4 }));
  return canvas;
}
