import {
  checkWhole,
  drawImage,
  drawLabels,
  formatSize,
  IGNORE_LABEL,
  InputError,
  sameSize,
  scaledSize,
  wholeOf,
  type Box,
  type ChannelData,
  type PixelMap,
  type Placement,
  type RgbImage,
  type Sample,
  type Size,
} from '@oodseg/core';
import { resolveBatchOptions } from './options.js';

/** A mid grey, which is close to zero once an image is normalised. */
const PADDING_GREY = 116;

/** A black image. */
export function blankImage({ width, height }: Size): RgbImage {
  return { width, height, data: new Uint8Array(width * height * 3) };
}

/** A map of one channel, all zeros. */
export function blankMap<Data>(
  { width, height }: Size,
  Values: new (length: number) => Data,
): PixelMap<Data> {
  return { width, height, data: new Values(width * height) };
}

/** The part of `box` that lies on `canvas`, if any does. */
export function clipBox(box: Box, canvas: Size): Box | undefined {
  const x = Math.max(Math.round(box.x), 0);
  const y = Math.max(Math.round(box.y), 0);
  const width = Math.min(Math.round(box.x + box.width), canvas.width) - x;
  const height = Math.min(Math.round(box.y + box.height), canvas.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** Where `placement` lies when seen through `window`. */
export function relativeTo(window: Box, placement: Placement): Placement {
  const { x, y, width, height, flip } = placement;
  return { x: x - window.x, y: y - window.y, width, height, flip };
}

/** Throws an `InputError` unless `map` has the size of the image that it describes. */
export function checkFits(name: string, map: Size, image: Size): void {
  if (!sameSize(map, image)) {
    const sizes = `is ${formatSize(map)} but its image is ${formatSize(image)}`;
    throw new InputError(`The ${name} map ${sizes}: resize one to match the other.`);
  }
}

/** `canvas` with a blank instance map and depth map, as far as `sample` has them. */
export function withObjectMaps(canvas: Sample, { instances, depth }: Sample): Sample {
  return {
    ...canvas,
    ...(instances && { instances: blankMap(canvas.image, Int32Array) }),
    ...(depth && { depth: blankMap(canvas.image, Float32Array) }),
  };
}

/** What is drawn `zoom` times as large looks that many times nearer. Overwrites the depth map. */
export function zoomDepthInPlace({ depth }: Sample, zoom: number): void {
  if (!depth || zoom === 1) return;
  const { data } = depth;
  for (let at = 0; at < data.length; at++) data[at] /= zoom;
}

/** Overwrites `canvas` with `sample` at `placement`, in every map that both have. Pads the rest. */
export function drawSample(canvas: Sample, sample: Sample, placement: Placement): void {
  const covered = clipBox(placement, canvas.image);
  if (!covered || !sameSize(covered, canvas.image)) {
    canvas.image.data.fill(PADDING_GREY);
    canvas.labels.data.fill(IGNORE_LABEL);
  }
  drawImage(canvas.image, sample.image, placement);
  for (const name of ['labels', 'instances', 'depth'] as const) {
    const [to, from] = [canvas[name], sample[name]];
    if (!to || !from) continue;
    checkFits(name, from, sample.image);
    drawLabels<ChannelData>(to, from, placement);
  }
}

/**
 * A new sample of `size` in which `sample` is stretched over `placement`: any scaling, cropping and
 * flipping in one pass. The image is bilinear and the maps nearest. Padding is grey and ignored.
 */
export function placeSample(sample: Sample, size: Size, placement: Placement): Sample {
  checkWhole('width', size.width, 1);
  checkWhole('height', size.height, 1);
  const blank = { image: blankImage(size), labels: blankMap(size, Uint8Array) };
  const canvas = withObjectMaps(blank, sample);
  drawSample(canvas, sample, placement);
  return canvas;
}

/** The part of `sample` in `box`. Where the box reaches outside, labels are `IGNORE_LABEL`. */
export function cropSample(sample: Sample, box: Box): Sample {
  return placeSample(sample, box, relativeTo(box, wholeOf(sample.image)));
}

/** Mirrors `sample` left to right. */
export function flipSample(sample: Sample): Sample {
  return placeSample(sample, sample.image, { ...wholeOf(sample.image), flip: true });
}

/** Resizes `sample` by `factor`. Labels and instances are never blended; depth keeps its values. */
export function scaleSample(sample: Sample, factor: number): Sample {
  const { scale } = resolveBatchOptions({ scale: factor });
  const size = scaledSize(sample.image, scale);
  return placeSample(sample, size, wholeOf(size));
}
