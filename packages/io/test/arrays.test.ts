import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expectRefusal } from '#testing/folders';
import {
  decodeNpy,
  decodeSafetensors,
  encodeLabelPng,
  encodeNpy,
  encodeSafetensors,
  readNpy,
  readSafetensors,
} from '@oodseg/io';
import { describe, expect, it } from 'vitest';

// Written by `python -m reference.golden.file_formats`.
const FIXTURES = fileURLToPath(new URL('fixtures/', import.meta.url));
const VALUES = {
  shape: [2, 3, 4],
  data: Float32Array.from({ length: 24 }, (_, at) => (at - 4) / 4),
};

function fixture(name: string): Uint8Array {
  return new Uint8Array(readFileSync(FIXTURES + name));
}

function edited(name: string, from: string, to: string): Uint8Array {
  return Buffer.from(readFileSync(FIXTURES + name, 'latin1').replace(from, to), 'latin1');
}

describe('npy', () => {
  it.each(readdirSync(FIXTURES).filter((name) => /^f\d.*npy$/.test(name)))(
    'reads %s',
    async (name) => {
      expect(await readNpy(FIXTURES + name)).toEqual(VALUES);
    },
  );

  it('reads the extremes of float16', async () => {
    const { data } = await readNpy(`${FIXTURES}half-extremes.npy`);
    expect([...data]).toEqual([2 ** -24, 65504, -Infinity, NaN]);
  });

  it('reads bytes at any alignment', () => {
    const shifted = Uint8Array.of(0, ...fixture('f4-little.npy')).subarray(1);
    expect(decodeNpy(shifted, 'a.npy')).toEqual(VALUES);
  });

  it('writes the same bytes as NumPy', () => {
    expect(encodeNpy(VALUES.data, VALUES.shape)).toEqual(fixture('f4-little.npy'));
  });

  it.each([[[]], [[1]], [[0, 3]]])('keeps the shape %j', (shape) => {
    const data = new Float32Array(shape.includes(0) ? 0 : 1).fill(2.5);
    expect(decodeNpy(encodeNpy(data, shape), 'a.npy')).toEqual({ shape, data });
  });

  it.each([
    ['is not a .npy file', fixture('grey-16.png')],
    ['holds no real numbers', fixture('complex.npy')],
    ['is too short', fixture('f4-little.npy').subarray(0, -1)],
    ['is too short', edited('f2-little.npy', '(2, 3, 4), }      ', '(99999, 999999), }')],
    ['has a damaged header', fixture('f4-little.npy').subarray(0, 30)],
  ])('says when a file %s', (fault, bytes) =>
    expectRefusal(() => decodeNpy(bytes, 'a.npy'), `a.npy ${fault}`),
  );
});

describe('safetensors', () => {
  it("reads PyTorch's types as float32", async () => {
    const { tensors, metadata } = await readSafetensors(`${FIXTURES}mixed.safetensors`);
    expect(metadata).toEqual({ format: 'pt' });
    expect(Object.fromEntries(tensors)).toEqual({
      float16: VALUES,
      bfloat16: VALUES,
      float32: VALUES,
      float64: VALUES,
      count: { shape: [], data: Float32Array.of(-7) },
    });
  });

  it('reads back what it writes, with the data aligned', () => {
    const tensors = new Map([
      ['größe/kernel', VALUES],
      ['part', { shape: [2], data: VALUES.data.subarray(3, 5) }],
    ]);
    const bytes = encodeSafetensors(tensors, { step: '3' });
    expect(decodeSafetensors(bytes, 'a')).toEqual({ tensors, metadata: { step: '3' } });
    expect(bytes[0] % 8).toBe(0);
  });

  it.each([
    ['not a whole safetensors file', new Uint8Array()],
    ['not a whole safetensors file', fixture('f4-little.npy')],
    ['cut short', fixture('mixed.safetensors').subarray(0, -1)],
    ['has the type "C64"', edited('mixed.safetensors', 'F64', 'C64')],
    ['damaged description', edited('mixed.safetensors', 'shape', 'shope')],
  ])('says when a file is faulty: %s', (fault, bytes) =>
    expectRefusal(() => decodeSafetensors(bytes, 'w.safetensors'), 'w.safetensors', fault),
  );
});

it('writes no file whose header would misname the type of its numbers', async () => {
  const data = Int32Array.of(1, 2) as never;
  await expectRefusal(() => encodeNpy(data, [2]), 'is Int32Array: pass Float32Array.');
  await expectRefusal(
    () => encodeSafetensors(new Map([['a', { shape: [2], data }]])),
    '"a" is Int32Array',
  );
  await expectRefusal(
    () => encodeLabelPng({ width: 2, height: 1, data }),
    'Uint8Array or Uint16Array',
  );
});
