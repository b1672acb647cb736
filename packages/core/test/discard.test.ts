import { discard } from '@oodseg/core';
import { expect, it } from 'vitest';

it('empties large maps, and leaves alone small ones, which may share their memory', () => {
  const [large, small] = [new Float32Array(2 ** 18), Buffer.from([1, 2, 3])];
  discard({ data: large }, undefined, { data: small });
  expect([large.length, ...small]).toEqual([0, 1, 2, 3]);
});
