import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError } from '@oodseg/core';
import { checkByteLimit, MAX_FILE_BYTES } from '../limits.js';

const NO_PERMISSION = 'permission is denied; check its owner and mode';
const FILE_IN_PATH = 'a file stands where a folder should be; check the path';
const OVER_QUOTA = 'the disk quota is used up; free some space';
const FAULTS: Record<string, string> = {
  ENOENT: 'it does not exist; check the path',
  EISDIR: 'it is a folder; name a file',
  ENOTDIR: FILE_IN_PATH,
  EEXIST: FILE_IN_PATH,
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  ELOOP: 'its symbolic links form a loop; repair them',
  ENAMETOOLONG: 'the name is too long; shorten it',
  ENOSPC: 'the disk is full; free some space',
  EDQUOT: OVER_QUOTA,
  // The name of EDQUOT on Linux, in the versions of Node that do not know it.
  'Unknown system error -122': OVER_QUOTA,
  EFBIG: 'the file is larger than the disk or ulimit allows; choose another place',
  EROFS: 'the disk is read-only; choose another place',
};

/** Runs `work`, and turns a file-system fault that the user can mend into an `InputError`. */
export async function withFile<Result>(
  verb: 'read' | 'write',
  path: string,
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const fault = FAULTS[(error as NodeJS.ErrnoException).code ?? ''];
    throw fault ? new InputError(`Cannot ${verb} ${path}: ${fault}.`, { cause: error }) : error;
  }
}

/** Up to this size, handing a read to another thread and back costs more than the read. */
const SMALL_FILE_BYTES = 16 * 2 ** 20;

/** A whole file. One of more than `maxBytes` is refused unread. */
export function readBytes(path: string, maxBytes = MAX_FILE_BYTES): Promise<Uint8Array> {
  return withFile('read', path, async () => {
    const stats = statSync(path);
    checkByteLimit(stats.size, maxBytes, path);
    const isSmall = stats.isFile() && stats.size <= SMALL_FILE_BYTES;
    return plainBytes(isSmall ? readFileSync(path) : await readFile(path));
  });
}

/**
 * A function like `readBytes` whose calls share one buffer, so each result lasts only until the next
 * call. For a series of large files, fresh memory costs more than reading them.
 */
export function reusingReader(): (path: string) => Promise<Uint8Array> {
  let buffer = new Uint8Array(0);
  return (path) =>
    withFile('read', path, async () => {
      const { size } = statSync(path);
      checkByteLimit(size, MAX_FILE_BYTES, path);
      if (buffer.length < size) buffer = new Uint8Array(size);
      const file = openSync(path, 'r');
      try {
        let [filled, more] = [0, 1];
        while (filled < size && more > 0) {
          more = readSync(file, buffer, filled, size - filled, filled);
          filled += more;
        }
        return buffer.subarray(0, filled);
      } finally {
        closeSync(file);
      }
    });
}

/** The same memory without the `Buffer` class, whose `slice` does not copy. */
export function plainBytes(buffer: Buffer): Uint8Array {
  return new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.length);
}

/** Options of {@link writeFileAtomic}. */
export interface AtomicWriteOptions {
  /** Wait for the disk first, so that not even a power cut leaves the file incomplete. */
  readonly flush?: boolean;
  /** Where a file that it replaces is moved to, once the new one is complete. */
  readonly backup?: string;
}

/** Writes a file that appears whole or not at all, and creates its folder if need be. */
export function writeFileAtomic(
  path: string,
  contents: Uint8Array | string | AsyncIterable<Uint8Array>,
  { flush = false, backup }: AtomicWriteOptions = {},
): Promise<void> {
  return withFile('write', path, async () => {
    await mkdir(dirname(path), { recursive: true });
    const draft = join(dirname(path), `.${randomUUID()}.tmp`);
    try {
      await writeFile(draft, contents, { flush });
      if (backup && existsSync(path)) await rename(path, backup);
      await rename(draft, path);
    } catch (error) {
      await rm(draft, { force: true });
      throw error;
    }
  });
}
