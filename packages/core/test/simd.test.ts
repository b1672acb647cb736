import { expect, test } from 'vitest';
import { simd } from '@oodseg/core';

const { allocate, heap, i32, i8x16, kernel, local, loop, upload, v128, when, withScratch } = simd;

test.each([0, 63, 64, -64, -65, 8192, 2 ** 31 - 1, -(2 ** 31)])(
  'the constant %d survives',
  (value) => {
    expect(kernel(() => local(value))()).toBe(value);
  },
);

test('loops and branches run as those of JavaScript do', () => {
  const sumOfOdd = kernel((start, end) => {
    const sum = local(0);
    loop(start, end, 3, (at) => {
      when(
        i32.and(at, 1),
        () => sum.set(i32.add(sum, at)),
        () => sum.set(i32.add(sum, 1000)),
      );
    });
    return sum;
  });
  expect([sumOfOdd(1, 8), sumOfOdd(1, 7), sumOfOdd(5, 5)]).toEqual([1008, 1001, 0]);
});

test('memory grows under a compiled kernel, and is freed even after an error', () => {
  const increment = kernel((at) => v128.store(at, i8x16.add(v128.load(at), i8x16.splat(1))));
  const nextAddress = (): number => withScratch(() => allocate(1));
  const before = nextAddress();
  const work = (): void => {
    const near = upload(Uint8Array.of(1, 255));
    increment(near);
    allocate(2 ** 27);
    const far = upload(Uint8Array.of(7));
    increment(far);
    expect([heap()[near], heap()[near + 1], heap()[far]]).toEqual([2, 0, 8]);
    throw new Error('on purpose');
  };
  expect(() => withScratch(work)).toThrow('on purpose');
  expect(nextAddress()).toBe(before);
});

test('temporary arrays stay apart and keep their values, however many are made', () => {
  simd.withScratch(() => {
    const arrays = [3, 100_001, 7, 900_000].map((length) =>
      simd.temporary(Int32Array, length).fill(length),
    );
    simd.withScratch(() => simd.temporary(Uint8Array, 5001).fill(9));
    expect(arrays.map((array) => [...new Set(array)])).toEqual([[3], [100_001], [7], [900_000]]);
  });
});
