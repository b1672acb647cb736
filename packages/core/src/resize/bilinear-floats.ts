import { allocate, f32x4, i32, i32x4, kernel, local, loop, upload, v128 } from '../simd/index.js';
import type { Vector } from '../simd/index.js';
import { linearSteps } from './axes.js';
import { drawInBands, eachRow, spanOf, type Drawing } from './bands.js';
import { drawGroups, planGroups } from './gathers.js';

const BITS_OF_ONE = 0x3f800000;

/** For finite values: exactly `a` at a share of 0, `b` at 1, and both where they are equal. */
function between(...operands: [a: Vector, b: Vector, share: Vector]): Vector {
  const [a, b, share] = operands.map((operand) => local(operand));
  const blended = f32x4.add(a, f32x4.mul(f32x4.sub(b, a), share));
  return v128.bitselect(b, blended, f32x4.eq(share, i32x4.splat(BITS_OF_ONE)));
}

const blend = kernel(
  (band, bandEnd, row, length, rowShares, rowStep, groups, groupsEnd, shares, step) => {
    eachRow(band, bandEnd, (to, upper, y) => {
      const lower = local(i32.add(upper, rowStep));
      const share = local(v128.load32Splat(i32.add(rowShares, i32.mul(y, 4))));
      loop(0, length, 16, (at) => {
        const [a, b] = [upper, lower].map((start) => v128.load(i32.add(start, at)));
        v128.store(i32.add(row, at), between(a, b, share));
      });
      drawGroups(to, row, [groups, groupsEnd], (gather, at) =>
        between(gather(0), gather(step), v128.load(i32.add(shares, at))),
      );
    });
  },
);

/** Interpolates floats between the four source pixels around each centre. */
export function drawBilinearFloats(drawing: Drawing): void {
  const [columns, rows] = drawing.axes.map(linearSteps);
  const [groups, groupsEnd] = planGroups(columns, 4);
  const [rowShares, shares] = [upload(rows.shares), upload(columns.shares)];
  const length = 4 * spanOf(columns).length;
  const row = allocate(length);
  const step = 4 * (columns.count - 1);
  drawInBands(drawing, columns, rows, (band, bandEnd, stride) => {
    const rowStep = (rows.count - 1) * stride;
    blend(band, bandEnd, row, length, rowShares, rowStep, groups, groupsEnd, shares, step);
  });
}
