import * as tf from '@tensorflow/tfjs-core';
import { spatialSize } from '../geometry.js';
import { checkCount, checkTensor } from './checks.js';
import { mixRows } from './rows.js';
import { untaped } from '../untaped.js';

/** How a box is cut into bins. */
export interface RoiGrid {
  /** Bins along each side. */
  readonly size: number;
  /** Bilinear samples along each side of a bin, which is their mean. 2 by default. */
  readonly samples?: number;
}

/** The options of `roiAlign`. */
export interface RoiAlignOptions extends RoiGrid {
  /** The boxes' pixels to a cell of the map. */
  readonly stride: number;
}

/** The options of `pyramidRoiAlign`. */
export interface PyramidRoiAlignOptions extends RoiGrid {
  /** One for each map, ascending. */
  readonly strides: readonly number[];
}

/** A box goes to the coarsest map on which √area is this many cells: 224 pixels at stride 16. */
const LEAST_CELLS = 14;
/** torchvision adds 1e-6 to log₂ √area, so that rounding leaves a box on a boundary above it. */
const AREA_SLACK = 2 ** -2e-6;

/** The cells that each bin reads along one axis, and their weights, as [boxes, size · taps]. */
interface AxisTaps {
  readonly cells: tf.Tensor;
  readonly weights: tf.Tensor;
}

/**
 * `start`, `end` and the map's `length` are [boxes, 1], in cells. A bin has (2 · samples)² taps;
 * `placeOf` gives a tap's place along this axis, twice its sample plus 1 for the farther cell.
 */
function axisTaps(
  [start, end, length]: tf.Tensor[],
  { size, samples }: Required<RoiGrid>,
  placeOf: (tap: number) => number,
): AxisTaps {
  const places = Array.from({ length: 4 * samples ** 2 }, (_, tap) => placeOf(tap));
  const perTap = (value: (bin: number, place: number) => number): tf.Tensor =>
    tf.tensor1d(
      Array.from({ length: size }, (_, bin) => places.map((place) => value(bin, place))).flat(),
    );
  const bins = perTap((bin, place) => bin + (Math.floor(place / 2) + 0.5) / samples);
  const isFarther = perTap((_, place) => place % 2);

  const position = tf.add(start, tf.mul(bins, tf.div(tf.sub(end, start), size)));
  const isInside = tf.logicalAnd(tf.greaterEqual(position, -1), tf.lessEqual(position, length));
  const last = tf.sub(length, 1);
  // Choosing before clamping also keeps a NaN out of the indices.
  const clamped = tf.minimum(tf.relu(tf.where(isInside, position, 0)), last);
  const cell = tf.add(tf.floor(clamped), isFarther);
  const nearness = tf.sub(1, tf.abs(tf.sub(cell, clamped)));
  return {
    cells: tf.cast(tf.minimum(cell, last), 'int32'),
    weights: tf.mul(nearness, tf.div(tf.cast(isInside, 'float32'), samples)),
  };
}

/** int32 [boxes]: the map that each box reads. */
function levelsOf([x0, y0, x1, y1]: tf.Tensor[], strides: readonly number[]): tf.Tensor {
  const leastAreas = strides.map((stride) => (LEAST_CELLS * stride) ** 2 * AREA_SLACK);
  const fits = tf.greaterEqual(tf.mul(tf.sub(x1, x0), tf.sub(y1, y0)), leastAreas);
  return tf.cast(tf.relu(tf.sub(tf.sum(tf.cast(fits, 'float32'), 1), 1)), 'int32');
}

/** For each bin, its taps' places among the cells of all maps, and their weights. */
function binTaps(
  maps: readonly tf.Tensor4D[],
  boxes: tf.Tensor,
  { size, samples = 2, strides }: PyramidRoiAlignOptions,
): tf.Tensor[] {
  const corners = tf.split(tf.reshape(boxes, [-1, 4]), 4, 1);
  let cellCount = 0;
  const table = maps.map(({ shape: [, height, width] }, level) => {
    const row = [1 / strides[level], height, width, cellCount];
    cellCount += height * width;
    return row;
  });
  const ofBoxes = tf.gather(tf.tensor2d(table), levelsOf(corners, strides));
  const [scale, height, width, firstCell] = tf.split(ofBoxes, 4, 1);
  const [x0, y0, x1, y1] = corners.map((corner) => tf.sub(tf.mul(corner, scale), 0.5));

  const side = 2 * samples;
  const rows = axisTaps([y0, y1, height], { size, samples }, (tap) => Math.floor(tap / side));
  const columns = axisTaps([x0, x1, width], { size, samples }, (tap) => tap % side);
  const rowStarts = tf.add(
    tf.mul(rows.cells, tf.cast(width, 'int32')),
    tf.cast(firstCell, 'int32'),
  );
  const down = (x: tf.Tensor): tf.Tensor => tf.reshape(x, [-1, size, 1, side ** 2]);
  const across = (x: tf.Tensor): tf.Tensor => tf.reshape(x, [-1, 1, size, side ** 2]);
  return [
    tf.add(down(rowStarts), across(columns.cells)),
    tf.mul(down(rows.weights), across(columns.weights)),
  ].map((x) => tf.reshape(x, [boxes.shape[0], -1, side ** 2]));
}

function align(
  op: string,
  maps: readonly tf.Tensor4D[],
  boxes: tf.Tensor,
  options: PyramidRoiAlignOptions,
): tf.Tensor5D {
  const { size, samples = 2, strides } = options;
  tf.util.assert(
    maps.length > 0 &&
      strides.length === maps.length &&
      strides.every((stride, level) => stride > (strides[level - 1] ?? 0)),
    () => `${op} needs a positive stride for each of its maps, ascending, not [${strides}].`,
  );
  const [images, , , channels] = maps[0].shape;
  for (const map of maps) {
    checkTensor(`The maps of ${op}`, map, 'float32', [images, ...spatialSize(op, map), channels]);
  }
  checkTensor(`The boxes of ${op}`, boxes, 'float32', [images, 'R', 4]);
  checkCount(`The size of ${op}`, size);
  checkCount(`The samples of ${op}`, samples);
  const shape: tf.ShapeMap['R5'] = [images, boxes.shape[1] as number, size, size, channels];
  if (boxes.size === 0) return tf.zeros(shape);
  return tf.tidy(() => {
    const fixed = untaped(() => tf.clone(boxes));
    const [indices, weights] = tf.tidy(() => binTaps(maps, fixed, options));
    const cells = maps.map((map) => tf.reshape(map, [images, -1, channels]));
    return tf.reshape(mixRows(tf.concat(cells, 1), indices, weights), shape);
  });
}

/**
 * RoIAlign (He et al. 2017). Reads each of `boxes` [N, R, 4] from `features` [N, H, W, C] as [N, R,
 * size, size, C]: torchvision's `roi_align` with `aligned=True`. A sample more than half a cell
 * outside the map is 0. It has a gradient for `features`; the boxes count as constants.
 */
export function roiAlign(
  features: tf.Tensor4D,
  boxes: tf.Tensor,
  { stride, ...grid }: RoiAlignOptions,
): tf.Tensor5D {
  return align('roiAlign', [features], boxes, { ...grid, strides: [stride] });
}

/**
 * `roiAlign` in which each box reads one of `maps`: the coarsest on which √area is 14 cells or more,
 * or else the finest. For strides 4 to 32 that is level clamp(⌊log₂(√area / 56)⌋, 0, 3).
 */
export function pyramidRoiAlign(
  maps: readonly tf.Tensor4D[],
  boxes: tf.Tensor,
  options: PyramidRoiAlignOptions,
): tf.Tensor5D {
  return align('pyramidRoiAlign', maps, boxes, options);
}
