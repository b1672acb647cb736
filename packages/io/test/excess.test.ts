// Small files that ask for much.
import { expectRefusal } from '#testing/folders';
import { checkSchema, decodeNpy, decodeSafetensors } from '@oodseg/io';
import { expect, it, vi } from 'vitest';
import { z } from 'zod';

function safetensors(header: object): Buffer {
  const text = Buffer.from(JSON.stringify(header));
  const length = Buffer.alloc(8);
  length.writeUInt32LE(text.length);
  return Buffer.concat([length, text, Buffer.alloc(4)]);
}

const tensor = { dtype: 'U8', shape: [4], data_offsets: [0, 4] };

it.each([
  ['overlaps another', { a: tensor, b: tensor }],
  ['damaged description', { a: { ...tensor, shape: [4, ...new Array<number>(64).fill(1)] } }],
  ['metadata that is not text', { a: tensor, __metadata__: { spec: {} } }],
])('refuses safetensors: %s', (fault, header) =>
  expectRefusal(() => decodeSafetensors(safetensors(header), 'w'), fault),
);

it('refuses bytes that would be too many as float32', async () => {
  const header = `{'descr': '|u1', 'shape': (${2 ** 29},)}`;
  const bytes = new Uint8Array(2 ** 29 + 100);
  bytes.set(
    Buffer.from(`\x93NUMPY\x01\0${String.fromCharCode(header.length)}\0${header}`, 'latin1'),
  );
  await expectRefusal(() => decodeNpy(bytes, 'a.npy'), 'a.npy, as float32, is 2048 MB');
});

it('refuses a list in which every item is wrong', async () => {
  const schema = z.object({ items: z.array(z.int().positive()) });
  const check = (item: unknown) => () =>
    checkSchema({ items: new Array(200_000).fill(item) }, schema, 'a.json');
  await expectRefusal(check('text'), 'a.json is wrong at "items.0"');
  await expectRefusal(check(-1), 'a.json is wrong');
});

// This rests on an option that zod does not publish, so an upgrade could lose it unnoticed.
it('stops checking a list at its first wrong item', async () => {
  const isNumber = vi.fn((item: unknown) => typeof item === 'number');
  const check = () => checkSchema([1, 'a', 'b', 'c'], z.array(z.custom(isNumber)), 'a.json');
  await expectRefusal(check, 'a.json is wrong at "1"');
  expect(isNumber).toHaveBeenCalledTimes(2);
});
