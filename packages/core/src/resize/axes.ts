// The tables are temporary, so they are made and used within `withScratch`.
import { InputError } from '../errors.js';
import { formatSize, type Size, type Placement } from '../maps.js';
import { temporary } from '../simd/index.js';

/** The stretch of one canvas axis that a placed picture covers. */
export interface Axis {
  readonly start: number;
  readonly length: number;
  readonly sourceLength: number;
  /** Source pixels for each canvas pixel. */
  readonly ratio: number;
  /** The length of the whole picture on the canvas. */
  readonly extent: number;
  /** How far along that the centre of the first covered pixel lies, and how far on each next one. */
  readonly origin: number;
  readonly step: number;
}

/** Pixel i is made of `count` source pixels from `first[i]` on. `first` rises or falls steadily. */
export interface Reach {
  readonly count: number;
  readonly first: Int32Array;
}

/** Each pixel has `count` weights, which sum to 256. */
export interface Taps extends Reach {
  readonly weights: Uint16Array;
}

/** Pixel i lies `shares[i]` of the way from its first source pixel to its last. */
export interface Steps extends Reach {
  readonly shares: Float32Array;
}

function visibleAxis(
  canvasLength: number,
  sourceLength: number,
  [offset, extent]: [number, number],
  flip = false,
): Axis {
  const start = Math.max(offset, 0);
  const along = start - offset + 0.5;
  return {
    start,
    length: Math.min(offset + extent, canvasLength) - start,
    sourceLength,
    ratio: sourceLength / extent,
    extent,
    origin: flip ? extent - along : along,
    step: flip ? -1 : 1,
  };
}

/** Where in the source the centre of covered pixel `index` lies; source pixel i is [i, i + 1). */
function centreOf({ origin, step, sourceLength, extent }: Axis, index: number): number {
  return ((origin + step * index) * sourceLength) / extent;
}

/** The horizontal and vertical axes, or nothing when the picture misses the canvas. */
export function visibleAxes(canvas: Size, source: Size, box: Placement): [Axis, Axis] | undefined {
  if (![box.x, box.y, box.width, box.height].every(Number.isInteger)) {
    const place = `${formatSize(box)} at (${box.x}, ${box.y})`;
    throw new InputError(`Cannot place a picture over ${place}: use whole pixels.`);
  }
  const across = visibleAxis(canvas.width, source.width, [box.x, box.width], box.flip);
  const down = visibleAxis(canvas.height, source.height, [box.y, box.height]);
  return across.length > 0 && down.length > 0 ? [across, down] : undefined;
}

/** The first and the last covered pixel alone. */
export function endsOf(axis: Axis): Axis {
  return { ...axis, length: 2, step: axis.step * (axis.length - 1) };
}

/** The source pixel under the centre of each covered pixel. */
export function nearestPixels(axis: Axis): Reach {
  const pixels = temporary(Int32Array, axis.length);
  for (let index = 0; index < pixels.length; index++) pixels[index] = centreOf(axis, index);
  return { count: 1, first: pixels };
}

/** `Math.max(radius - |distance|, 0)`, without its branches. */
function triangle(distance: number, radius: number): number {
  const height = radius - Math.abs(distance);
  return (height + Math.abs(height)) / 2;
}

/** A triangle filter that reaches one canvas pixel to each side. */
function wideTaps(axis: Axis): Taps {
  const radius = axis.ratio;
  const count = Math.min(Math.ceil(2 * radius), axis.sourceLength);
  const first = temporary(Int32Array, axis.length);
  const weights = temporary(Uint16Array, axis.length * count);
  const last = axis.sourceLength - count;
  for (let index = 0, to = 0; index < axis.length; index++) {
    const centre = centreOf(axis, index) - 0.5;
    first[index] = Math.min(Math.max(Math.floor(centre - radius) + 1, 0), last);
    const offset = first[index] - centre;
    let total = 0;
    for (let tap = 0; tap < count; tap++) total += triangle(offset + tap, radius);
    // Rounding the running sum, not each weight, keeps the total exact and flat colours flat.
    const unit = 256 / total;
    for (let tap = 0, sum = 0, given = 0; tap < count; tap++, to++) {
      sum += triangle(offset + tap, radius);
      weights[to] = sum * unit + 0.5 - given;
      given += weights[to];
    }
  }
  return { count, first, weights };
}

/** The two source pixels around the centre of each covered pixel, however far the axis shrinks. */
export function linearSteps(axis: Axis): Steps {
  const count = Math.min(2, axis.sourceLength);
  const first = temporary(Int32Array, axis.length);
  const shares = temporary(Float32Array, axis.length);
  const [end, last] = [axis.sourceLength - 1, axis.sourceLength - count];
  for (let index = 0; index < first.length; index++) {
    let centre = centreOf(axis, index) - 0.5;
    // `Math.min` and `Math.max` are slow for fractions, as they must look out for NaN.
    if (centre < 0) centre = 0;
    else if (centre > end) centre = end;
    const pixel = Math.min(centre | 0, last);
    first[index] = pixel;
    shares[index] = centre - pixel;
  }
  return { count, first, shares };
}

/** A triangle filter. Past a ratio of 2 it widens, as two taps would skip source pixels. */
export function bilinearTaps(axis: Axis): Taps {
  if (axis.ratio > 2) return wideTaps(axis);
  const { count, first, shares } = linearSteps(axis);
  const weights = temporary(Uint16Array, count * shares.length);
  for (let index = 0, to = 0; index < shares.length; index++, to += count) {
    const weight = (256.5 - 256 * shares[index]) | 0;
    weights[to + count - 1] = 256 - weight;
    weights[to] = weight;
  }
  return { count, first, weights };
}
