// Keeps compiled networks between launches, so that a second one neither records nor rewrites them.
import { deserialize, serialize } from 'node:v8';
import { cacheFolderOf, digest, DiskCache } from '@oodseg/backend/disk-cache';
import type { Shelf } from '@oodseg/models';
import { unlessFailing } from './unless-failing.js';

/** About thirty shapes of the built-in model. */
const MAX_BYTES = 256 * 2 ** 20;

let loadedCode: (() => string) | undefined;

/** Turns the shelves on. `code` must give a digest of every module that has been loaded. */
export function keepPrograms(code: () => string): void {
  loadedCode = code;
}

/** The shelf for a model that has been loaded, from weights with this digest. */
export function shelfFor(weights: string): Shelf | undefined {
  const code = loadedCode?.();
  if (code === undefined) return undefined;
  const cache = (): DiskCache => new DiskCache(cacheFolderOf('onnx'), MAX_BYTES);
  const nameOf = (key: string): string =>
    digest(process.version, process.arch, code, weights, key).toString('hex');
  return {
    read: (key) =>
      unlessFailing(() => {
        const stored = cache().read(nameOf(key));
        return stored && deserialize(stored);
      }),
    write: (key, saved) => unlessFailing(() => cache().write(nameOf(key), () => serialize(saved))),
  };
}
