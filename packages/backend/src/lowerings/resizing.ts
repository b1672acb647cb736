import * as tf from '@tensorflow/tfjs-core';
import {
  add,
  constant,
  mul,
  range,
  resample,
  sub,
  type AxisMap,
  type Node,
} from '../graph/index.js';
import { float } from './elementwise.js';
import type { Lowering, Lowerings } from './lowering.js';
import { pick } from './shapes.js';

type Grid = Pick<tf.ResizeBilinearAttrs, 'alignCorners' | 'halfPixelCenters'>;

/** Where one output pixel reads: `share` of `high`, and the rest of `low`. */
interface Tap {
  readonly low: number;
  readonly high: number;
  readonly share: number;
}

type Taps = (from: number, to: number, grid: Grid) => Tap[];

function spacing(from: number, to: number, { alignCorners }: Grid): number {
  return alignCorners && to > 1 ? (from - 1) / (to - 1) : from / to;
}

const bilinearTaps: Taps = (from, to, grid) =>
  range(to).map((index) => {
    const offset = grid.halfPixelCenters ? 0.5 : 0;
    const position = Math.max(0, spacing(from, to, grid) * (index + offset) - offset);
    const low = Math.floor(position);
    return { low, high: Math.min(from - 1, Math.ceil(position)), share: position - low };
  });

const nearestTaps: Taps = (from, to, grid) =>
  range(to).map((index) => {
    const position = spacing(from, to, grid) * (index + (grid.halfPixelCenters ? 0.5 : 0));
    const low = Math.min(from - 1, grid.alignCorners ? Math.round(position) : Math.floor(position));
    return { low, high: low, share: 0 };
  });

/** Gathers rather than multiplying by a matrix, so that a NaN spoils only its neighbours. */
function interpolate(x: Node, axis: number, taps: Tap[]): Node {
  const [low, high] = (['low', 'high'] as const).map((side) =>
    pick(
      x,
      axis,
      taps.map((tap) => tap[side]),
    ),
  );
  if (taps.every(({ share }) => share === 0)) return low;
  const shape = [1, 1, 1, 1].with(axis, taps.length);
  const shares = constant(
    Float32Array.from(taps, ({ share }) => share),
    { dtype: 'float32', shape },
  );
  return add(low, mul(sub(high, low), shares));
}

function resize(taps: Taps, x: Node, attrs: tf.ResizeBilinearAttrs): Node {
  const along = (image: Node, axis: number): Node =>
    interpolate(image, axis, taps(x.shape[axis], attrs.size[axis - 1], attrs));
  return along(along(x, 2), 1);
}

/** The exact transpose of the resize. tfjs's own gradient kernels ignore `halfPixelCenters`. */
function resizeGrad(taps: Taps): Lowering<Grid> {
  return ({ images, dy }, grid) => {
    const transposed = (axis: number): AxisMap => {
      const [from, to] = [images.shape[axis], dy.shape[axis]];
      const weights = new Float32Array(from * to);
      taps(from, to, grid).forEach(({ low, high, share }, index) => {
        weights[low * to + index] += 1 - share;
        weights[high * to + index] += share;
      });
      return { outputSize: from, weights };
    };
    return resample(float(dy), transposed(1), transposed(2), false);
  };
}

/** tfjs's own image resizing. */
export const RESIZING: Lowerings = {
  [tf.ResizeBilinear]: ({ images }, attrs) => resize(bilinearTaps, float(images), attrs),
  [tf.ResizeNearestNeighbor]: ({ images }, attrs) => resize(nearestTaps, images, attrs),
  [tf.ResizeBilinearGrad]: resizeGrad(bilinearTaps),
  [tf.ResizeNearestNeighborGrad]: resizeGrad(nearestTaps),
};
