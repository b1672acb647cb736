// Each row is a weighted sum of source rows, whose columns are then summed likewise. Weights add up
// to 256, so sums fit into 16-bit lanes.
import {
  allocate,
  heap,
  i16x8,
  i32,
  i8x16,
  kernel,
  local,
  loop,
  upload,
  v128,
} from '../simd/index.js';
import type { Int, Vector } from '../simd/index.js';
import { bilinearTaps, type Taps } from './axes.js';
import { drawInBands, spanOf, type Drawing } from './bands.js';
import { drawGroups, planGroups } from './gathers.js';

/** Sixteen bytes, and the weights of their lower and upper half. */
type Term = readonly [bytes: Vector, low: Vector, high: Vector];

function weightedSum(taps: Int, termOf: (tap: Int) => Term): Vector {
  const [low, high] = [local(i16x8.splat(128)), local(i16x8.splat(128))];
  loop(0, taps, 1, (tap) => {
    const [bytes, lowWeights, highWeights] = termOf(tap).map((part) => local(part));
    low.set(i16x8.add(low, i16x8.mul(i16x8.extendLowI8x16U(bytes), lowWeights)));
    high.set(i16x8.add(high, i16x8.mul(i16x8.extendHighI8x16U(bytes), highWeights)));
  });
  return i8x16.narrowI16x8U(i16x8.shrU(low, 8), i16x8.shrU(high, 8));
}

/** The two passes. With `fixedTaps`, their innermost loops are written out. */
function passes(fixedTaps?: number): Record<'rows' | 'columns', (...values: number[]) => void> {
  return {
    rows: kernel((to, from, stride, length, weights, taps) => {
      loop(0, length, 16, (at) => {
        const sum = weightedSum(fixedTaps ?? taps, (tap) => {
          const weight = local(v128.load16Splat(i32.add(weights, i32.mul(tap, 2))));
          return [v128.load(i32.add(i32.add(from, i32.mul(tap, stride)), at)), weight, weight];
        });
        v128.store(i32.add(to, at), sum);
      });
    }),
    columns: kernel((to, from, groups, groupsEnd, weights, weightStride, taps) => {
      drawGroups(to, from, [groups, groupsEnd], (gather, at) =>
        weightedSum(fixedTaps ?? taps, (tap) => {
          const own = local(i32.add(i32.add(weights, i32.mul(tap, weightStride)), i32.mul(at, 2)));
          return [gather(i32.mul(tap, 3)), v128.load(own), v128.load(own, 16)];
        }),
      );
    }),
  };
}

const [TWO_TAPS, ANY_TAPS] = [passes(2), passes()];

/** The address of each tap's weights in turn, with one for each byte of a row. */
function uploadByteWeights({ count, first, weights }: Taps): number {
  const address = allocate(2 * 3 * weights.length);
  const spread = new Uint16Array(heap().buffer, address);
  for (let tap = 0, to = 0; tap < count; tap++) {
    for (let x = 0; x < first.length; x++, to += 3) {
      spread[to] = spread[to + 1] = spread[to + 2] = weights[x * count + tap];
    }
  }
  return address;
}

/** Resamples RGB bytes with a triangle filter. */
export function drawBilinear(drawing: Drawing): void {
  const [columns, rows] = drawing.axes.map(bilinearTaps);
  const sumRows = (rows.count === 2 ? TWO_TAPS : ANY_TAPS).rows;
  const sumColumns = (columns.count === 2 ? TWO_TAPS : ANY_TAPS).columns;
  const [groups, groupsEnd] = planGroups(columns, 3);
  const [rowWeights, columnWeights] = [upload(rows.weights), uploadByteWeights(columns)];
  const weightStride = 2 * 3 * columns.first.length;
  const length = 3 * spanOf(columns).length;
  const row = allocate(length);
  drawInBands(drawing, columns, rows, (to, from, stride, y) => {
    sumRows(row, from, stride, length, rowWeights + 2 * y * rows.count, rows.count);
    sumColumns(to, row, groups, groupsEnd, columnWeights, weightStride, columns.count);
  });
}
