// Write a WebAssembly SIMD kernel in TypeScript
import { simd } from '@oodseg/core';

const { i8x16, loop, v128 } = simd;

// The function runs once, at the first call, to write the kernel's instructions.
const invert = simd.kernel((start, end) => {
  loop(start, end, 16, (at) => v128.store(at, i8x16.sub(i8x16.splat(255), v128.load(at))));
});

const levels = Uint8Array.of(0, 55, 255);
const inverted = simd.withScratch(() => {
  const start = simd.upload(levels);
  invert(start, start + levels.length);
  return simd.heap().slice(start, start + levels.length);
});
console.log(inverted); // 255, 200, 0
