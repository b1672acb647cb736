import { expect, test } from 'vitest';
import { formatSize, sameSize } from '@oodseg/core';

test('sizes compare by both sides and print width first', () => {
  const size = { width: 640, height: 320 };
  expect(sameSize(size, { ...size })).toBe(true);
  expect(sameSize(size, { width: 320, height: 640 })).toBe(false);
  expect(formatSize(size)).toBe('640×320');
});
