import { simd, type Mask } from '@oodseg/core';

const { i32, i8x16, local, loop, v128 } = simd;

const raiseToLimit = simd.kernel((start, end, limit) => {
  loop(start, end, 16, (at) => {
    v128.store(at, v128.and(i8x16.ne(v128.load(at), i8x16.splat(0)), i8x16.splat(limit)));
  });
});

/** No pixel is more than one step deeper than its four neighbours. */
const lowerToNeighbours = simd.kernel((start, end, width) => {
  const one = local(i8x16.splat(1));
  loop(start, end, 16, (at) => {
    const around = [i32.sub(at, width), i32.sub(at, 1), i32.add(at, 1), i32.add(at, width)];
    const least = around.map((address) => v128.load(address)).reduce((a, b) => i8x16.minU(a, b));
    v128.store(at, i8x16.minU(v128.load(at), i8x16.add(least, one)));
  });
});

/** For each pixel, the steps along rows and columns that lead out of `mask`, up to `limit`. */
export function depthInside({ width, data }: Mask, limit: number): Uint8Array {
  return simd.withScratch(() => {
    const start = simd.upload(data);
    const end = start + data.length;
    raiseToLimit(start, end, limit);
    const depths = simd.heap().subarray(start, end);
    const touchBorder = (first: number, step: number, stop: number): void => {
      for (let at = first; at < stop; at += step) depths[at] &&= 1;
    };
    touchBorder(0, 1, width);
    touchBorder(data.length - width, 1, data.length);
    touchBorder(0, width, data.length);
    touchBorder(width - 1, width, data.length);
    for (let step = 1; step < limit; step++) lowerToNeighbours(start + width, end - width, width);
    return depths.slice();
  });
}
