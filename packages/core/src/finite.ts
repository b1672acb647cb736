import { allocate, f32x4, heap, i32x4, kernel, local, loop, v128 } from './simd/index.js';
import { bytesOf, withScratch } from './simd/index.js';

const CHUNK = 1 << 12;

/** x − x has no bit set, unless x is NaN or infinite. */
const anyNotFinite = kernel((start, end) => {
  const bits = local(i32x4.splat(0));
  loop(start, end, 16, (at) => bits.set(v128.or(bits, f32x4.sub(v128.load(at), v128.load(at)))));
  return v128.anyTrue(bits);
});

/** Whether no value is NaN or infinite. `every` is many times slower over millions of weights. */
export function allFinite(values: Float32Array): boolean {
  const inChunks = values.length - (values.length % CHUNK);
  return withScratch(() => {
    const chunk = allocate(4 * CHUNK);
    for (let at = 0; at < inChunks; at += CHUNK) {
      heap().set(bytesOf(values.subarray(at, at + CHUNK)), chunk);
      if (anyNotFinite(chunk, chunk + 4 * CHUNK)) return false;
    }
    return values.subarray(inChunks).every(Number.isFinite);
  });
}
