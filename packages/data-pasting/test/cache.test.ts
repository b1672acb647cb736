import { expect, test } from 'vitest';
import { cachedSource } from '@oodseg/data-pasting';

test('items are kept until the budget is spent, and the rest are read each time', async () => {
  const reads: number[] = [];
  const load = async (index: number) => {
    reads.push(index);
    const image = { width: 2, height: 2, data: new Uint8Array(12).fill(index) };
    return { image, labels: { ...image, data: new Uint8Array(4) }, box: { x: 0 }, mask: undefined };
  };
  const source = cachedSource({ length: 3, load }, 2 * 16 + 15);
  for (const index of [0, 1, 2, 0, 1, 2])
    expect((await source.load(index)).image.data[0]).toBe(index);
  expect(reads).toEqual([0, 1, 2, 2]);
});

test('only items that will not be kept are read in part', async () => {
  const hinted: boolean[] = [];
  const load = async (_: number, hint?: object) => {
    hinted.push(hint !== undefined);
    return { image: { width: 1, height: 1, data: new Uint8Array(3) } };
  };
  const source = cachedSource({ length: 3, load }, 4);
  for (const index of [0, 1, 2, 0, 1]) await source.load(index, {});
  expect(hinted).toEqual([false, false, true, true]);
});
