import { chmodSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { folderWith } from '#testing/folders';
import { DiskCache } from '../src/disk-cache.js';

const [A, B, C] = [...'abc'].map((digit) => digit.repeat(64));
const hundredBytes = (): Uint8Array => new Uint8Array(100).fill(7);

async function cacheWithEntry(): Promise<{ cache: DiskCache; folder: string; file: string }> {
  const folder = join(await folderWith(), 'cache');
  const cache = new DiskCache(folder, 300);
  cache.write(A, hundredBytes);
  return { cache, folder, file: join(folder, A) };
}

test('an entry is private, and is ignored once others may write it', async () => {
  const { cache, folder, file } = await cacheWithEntry();
  expect([folder, file].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  expect(cache.read(A)).toEqual(Buffer.from(hundredBytes()));
  chmodSync(file, 0o666);
  expect(cache.read(A)).toBeUndefined();
});

test('an entry that is cut short or has any byte changed is missing', async () => {
  const { cache, file } = await cacheWithEntry();
  const whole = readFileSync(file);
  for (const [at, byte] of whole.entries()) {
    for (const damaged of [whole.subarray(0, at), whole.with(at, byte ^ 1)]) {
      writeFileSync(file, damaged);
      expect(cache.read(A)).toBeUndefined();
    }
  }
});

test('a full cache drops what was used longest ago', async () => {
  const { cache, folder } = await cacheWithEntry();
  cache.write(B, hundredBytes);
  [A, B].forEach((key, time) => utimesSync(join(folder, key), time, time));
  cache.read(A);
  cache.write(C, hundredBytes);
  expect(readdirSync(folder).sort()).toEqual([A, C]);
});

test("a full cache neither counts nor drops a user's own files", async () => {
  const folder = await folderWith({ 'road.onnx': 'x'.repeat(1000), '2026/notes.txt': '' });
  new DiskCache(folder, 300).write(A, hundredBytes);
  expect(readdirSync(folder).sort()).toEqual(['2026', A, 'road.onnx']);
});

test('a folder that cannot be made costs no contents', async () => {
  const cache = new DiskCache(join(await folderWith({ file: '' }), 'file/cache'), 300);
  const contents = vi.fn(hundredBytes);
  expect(() => cache.write(A, contents)).toThrow('ENOTDIR');
  expect(contents).not.toHaveBeenCalled();
  expect(cache.read(A)).toBeUndefined();
});
