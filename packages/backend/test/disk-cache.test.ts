import { chmodSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { folderWith } from '#testing/folders';
import { DiskCache } from '../src/disk-cache.js';

const hundredBytes = (): Uint8Array => new Uint8Array(100).fill(7);

async function cacheWithEntry(): Promise<{ cache: DiskCache; folder: string; file: string }> {
  const folder = join(await folderWith(), 'cache');
  const cache = new DiskCache(folder, 300);
  cache.write('a', hundredBytes);
  return { cache, folder, file: join(folder, 'a') };
}

test('an entry is private, and is ignored once others may write it', async () => {
  const { cache, folder, file } = await cacheWithEntry();
  expect([folder, file].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  expect(cache.read('a')).toEqual(Buffer.from(hundredBytes()));
  chmodSync(file, 0o666);
  expect(cache.read('a')).toBeUndefined();
});

test('an entry that is cut short or has any byte changed is missing', async () => {
  const { cache, file } = await cacheWithEntry();
  const whole = readFileSync(file);
  for (const [at, byte] of whole.entries()) {
    for (const damaged of [whole.subarray(0, at), whole.with(at, byte ^ 1)]) {
      writeFileSync(file, damaged);
      expect(cache.read('a')).toBeUndefined();
    }
  }
});

test('a full cache drops what was used longest ago', async () => {
  const { cache, folder } = await cacheWithEntry();
  cache.write('b', hundredBytes);
  ['a', 'b'].forEach((key, time) => utimesSync(join(folder, key), time, time));
  cache.read('a');
  cache.write('c', hundredBytes);
  expect(readdirSync(folder).sort()).toEqual(['a', 'c']);
});

test('a folder that cannot be made costs no contents', async () => {
  const cache = new DiskCache(join(await folderWith({ file: '' }), 'file/cache'), 300);
  const contents = vi.fn(hundredBytes);
  expect(() => cache.write('a', contents)).toThrow('ENOTDIR');
  expect(contents).not.toHaveBeenCalled();
  expect(cache.read('a')).toBeUndefined();
});
