// SIMD cannot load from scattered addresses, but it can shuffle sixteen bytes. So a row is drawn in
// groups of pixels whose sources lie within sixteen bytes, and every row uses the same groups.
import { allocate, heap, i32, i8x16, local, loop, v128 } from '../simd/index.js';
import type { Int, Vector } from '../simd/index.js';
import type { Reach } from './axes.js';
import { spanOf } from './bands.js';

/** The addresses of the first group and of the end of the last. */
export type Groups = readonly [start: number, end: number];

/** A group is its shuffle, and then where it begins in the source row and in the drawn row. */
const GROUP = { from: 16, to: 20, bytes: 24 };

/** Plans the groups that fetch the first source pixel of each of `columns`. */
export function planGroups(columns: Reach, pixelBytes: number): Groups {
  const { first } = columns;
  const left = spanOf(columns).start;
  const most = Math.floor(16 / pixelBytes);
  const start = allocate(GROUP.bytes * first.length);
  const [bytes, words] = [heap(), new Int32Array(heap().buffer)];
  let group = start;
  for (let x = 0; x < first.length; group += GROUP.bytes) {
    let end = Math.min(x + most, first.length);
    while (Math.abs(first[end - 1] - first[x]) >= most) end--;
    const lowest = Math.min(first[x], first[end - 1]);
    words[(group + GROUP.from) >> 2] = pixelBytes * (lowest - left);
    words[(group + GROUP.to) >> 2] = pixelBytes * x;
    for (let lane = group; x < end; x++) {
      const from = pixelBytes * (first[x] - lowest);
      for (let byte = 0; byte < pixelBytes; byte++) bytes[lane++] = from + byte;
    }
  }
  return [start, group];
}

/** For the bytes from `at` on in the drawn row, gathers their first source pixels, or those `shift` bytes further on. */
type GroupWork<Result> = (gather: (shift: Int) => Vector, at: Int) => Result;

/** In a kernel, goes through the groups of the source row at `from`. */
export function eachGroup(
  from: Int,
  [start, end]: readonly [Int, Int],
  visit: GroupWork<void>,
): void {
  loop(start, end, GROUP.bytes, (group) => {
    const shuffle = local(v128.load(group));
    const source = local(i32.add(from, i32.load(group, GROUP.from)));
    const at = local(i32.load(group, GROUP.to));
    visit((shift) => i8x16.swizzle(v128.load(i32.add(source, shift)), shuffle), at);
  });
}

/**
 * In a kernel, draws the row at `to` from that at `from`. Lanes past the end of a group hold
 * anything, and the next group overwrites them.
 */
export function drawGroups(
  to: Int,
  from: Int,
  groups: readonly [Int, Int],
  draw: GroupWork<Vector>,
): void {
  eachGroup(from, groups, (gather, at) => v128.store(i32.add(to, at), draw(gather, at)));
}
