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
import { bandHeight, drawInBands, eachRow, spanOf, type Drawing } from './bands.js';
import { drawGroups, planGroups } from './gathers.js';

/** Sixteen bytes, and the weights of their lower and upper half. */
type Term = readonly [bytes: Vector, low: Vector, high: Vector];

/** `half` holds 128, which rounds the sum. */
function weightedSum(half: Vector, taps: Int, termOf: (tap: Int) => Term): Vector {
  const [low, high] = [local(half), local(half)];
  const add = (tap: Int): void => {
    const [bytes, lowWeights, highWeights] = termOf(tap).map((part) => local(part));
    low.set(i16x8.add(low, i16x8.mul(i16x8.extendLowI8x16U(bytes), lowWeights)));
    high.set(i16x8.add(high, i16x8.mul(i16x8.extendHighI8x16U(bytes), highWeights)));
  };
  if (typeof taps === 'number') for (let tap = 0; tap < taps; tap++) add(tap);
  else loop(0, taps, 1, add);
  return i8x16.narrowI16x8U(i16x8.shrU(low, 8), i16x8.shrU(high, 8));
}

/** The two passes over a band. With `fixedTaps`, their innermost loops are written out. */
function passes(fixedTaps?: number): Record<'rows' | 'columns', (...values: number[]) => void> {
  return {
    rows: kernel((band, bandEnd, summed, stride, length, weights, taps) => {
      const half = local(i16x8.splat(128));
      eachRow(band, bandEnd, (_, from, y) => {
        const own = local(i32.add(weights, i32.mul(i32.mul(y, taps), 2)));
        const weightOf = (tap: Int): Vector =>
          local(v128.load16Splat(i32.add(own, i32.mul(tap, 2))));
        const held = Array.from({ length: fixedTaps ?? 0 }, (_, tap) => weightOf(tap));
        loop(0, length, 16, (at) => {
          const sum = weightedSum(half, fixedTaps ?? taps, (tap) => {
            const weight = typeof tap === 'number' ? held[tap] : weightOf(tap);
            return [v128.load(i32.add(i32.add(from, i32.mul(tap, stride)), at)), weight, weight];
          });
          v128.store(i32.add(summed, at), sum);
        });
        summed.set(i32.add(summed, length));
      });
    }),
    columns: kernel(
      (band, bandEnd, summed, length, groups, groupsEnd, weights, weightStride, taps) => {
        const half = local(i16x8.splat(128));
        eachRow(band, bandEnd, (to) => {
          drawGroups(to, summed, [groups, groupsEnd], (gather, at) =>
            weightedSum(half, fixedTaps ?? taps, (tap) => {
              const own = local(
                i32.add(i32.add(weights, i32.mul(tap, weightStride)), i32.mul(at, 2)),
              );
              return [gather(i32.mul(tap, 3)), v128.load(own), v128.load(own, 16)];
            }),
          );
          summed.set(i32.add(summed, length));
        });
      },
    ),
  };
}

/** By the number of taps. Each is compiled only if it is used. */
const FEW_TAPS = Array.from({ length: 13 }, (_, taps) => passes(taps));
const ANY_TAPS = passes();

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
  const sumRows = (FEW_TAPS.at(rows.count) ?? ANY_TAPS).rows;
  const sumColumns = (FEW_TAPS.at(columns.count) ?? ANY_TAPS).columns;
  const [groups, groupsEnd] = planGroups(columns, 3);
  const [rowWeights, weights] = [upload(rows.weights), uploadByteWeights(columns)];
  const weightStride = 2 * 3 * columns.first.length;
  const length = 3 * spanOf(columns).length;
  const summed = allocate(length * bandHeight(drawing, columns));
  drawInBands(drawing, columns, rows, (band, end, stride) => {
    sumRows(band, end, summed, stride, length, rowWeights, rows.count);
    sumColumns(band, end, summed, length, groups, groupsEnd, weights, weightStride, columns.count);
  });
}
