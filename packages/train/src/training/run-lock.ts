import { existsSync, fstatSync, statSync } from 'node:fs';
import { mkdir, open, rm, rmdir, type FileHandle } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '@oodseg/core';
import { withFile } from '@oodseg/io';
import { RUN_FILES } from './run-folder.js';

/** A hold on a run's folder. */
export interface RunLock {
  /** False on a system or disk that has no locks, where nothing keeps a second process out. */
  readonly isExclusive: boolean;
  /** Also removes the folder, if it was made for the lock and nothing was written there. */
  release(): Promise<void>;
}

/** Version 1.6.0 has types of its own, but crashes Node 20. */
interface NativeLocks {
  tryLock(fd: number): boolean;
}

/** Whether the lock was free; undefined where there are none, as on Lustre without `flock`. */
function tryToLock({ fd }: FileHandle): boolean | undefined {
  try {
    return (createRequire(import.meta.url)('fs-native-extensions') as NativeLocks).tryLock(fd);
  } catch {
    return undefined;
  }
}

/** `folder` and those above it that do not exist yet, the deepest first. */
function missingFolders(folder: string): string[] {
  return existsSync(folder) ? [] : [folder, ...missingFolders(dirname(folder))];
}

/**
 * Keeps every other caller out of the folder `out` until the lock is released, or refuses if one
 * holds it. The operating system keeps the lock, so it holds across the hosts of a shared disk and
 * ends with its process, however that ends.
 */
export async function lockRun(out: string): Promise<RunLock> {
  const path = join(out, RUN_FILES.lock);
  const made = missingFolders(resolve(out));
  const file = await withFile('write', path, async () => {
    await mkdir(out, { recursive: true });
    return open(path, 'a');
  });
  const isFree = tryToLock(file);
  // The last holder may have removed this file between its opening and its locking.
  const isCurrent = statSync(path, { throwIfNoEntry: false })?.ino === fstatSync(file.fd).ino;
  if (isFree === false || !isCurrent) {
    await file.close();
    throw new InputError(
      `${out} is in use by another process: wait for that one to end, or stop it.`,
    );
  }
  return {
    isExclusive: isFree === true,
    async release() {
      await rm(path, { force: true }).finally(() => file.close());
      // It fails on a folder that holds anything.
      for (const folder of made) await rmdir(folder).catch(() => undefined);
    },
  };
}
