import { allocate, f32x4, i32, i32x4, kernel, local, loop, upload, v128 } from '../simd/index.js';
import type { Vector } from '../simd/index.js';
import { linearSteps } from './axes.js';
import { drawInBands, spanOf, type Drawing } from './bands.js';
import { drawGroups, planGroups } from './gathers.js';

const BITS_OF_ONE = 0x3f800000;

/** Exactly `a` at a share of 0, `b` at 1, and both where they are equal. */
function between(...operands: [a: Vector, b: Vector, share: Vector]): Vector {
  const [a, b, share] = operands.map((operand) => local(operand));
  const blended = f32x4.add(a, f32x4.mul(f32x4.sub(b, a), share));
  return v128.bitselect(b, blended, f32x4.eq(share, i32x4.splat(BITS_OF_ONE)));
}

const blendRows = kernel((to, upper, lower, length, shareAddress) => {
  const share = local(v128.load32Splat(shareAddress));
  loop(0, length, 16, (at) => {
    const blended = between(v128.load(i32.add(upper, at)), v128.load(i32.add(lower, at)), share);
    v128.store(i32.add(to, at), blended);
  });
});

const blendColumns = kernel((to, from, groups, groupsEnd, shares, step) => {
  drawGroups(to, from, [groups, groupsEnd], (gather, at) =>
    between(gather(0), gather(step), v128.load(i32.add(shares, at))),
  );
});

/** Interpolates floats between the four source pixels around each centre. */
export function drawBilinearFloats(drawing: Drawing): void {
  const [columns, rows] = drawing.axes.map(linearSteps);
  const [groups, groupsEnd] = planGroups(columns, 4);
  const [rowShares, columnShares] = [upload(rows.shares), upload(columns.shares)];
  const length = 4 * spanOf(columns).length;
  const row = allocate(length);
  drawInBands(drawing, columns, rows, (to, from, stride, y) => {
    blendRows(row, from, from + (rows.count - 1) * stride, length, rowShares + 4 * y);
    blendColumns(to, row, groups, groupsEnd, columnShares, 4 * (columns.count - 1));
  });
}
