// Also the entry `@oodseg/backend/disk-cache`, for the command line. It must not load TensorFlow.js.
import { createHash, randomUUID } from 'node:crypto';
import {
  accessSync,
  constants,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

const DIGEST_BYTES = 32;
const PRIVATE_FOLDER = 0o700;
const PRIVATE_FILE = 0o600;
const OTHERS_MAY_WRITE = 0o022;
/** An entry, or the start of one. The folder is the user's choice, and may hold files of theirs. */
const OWN_FILE = /^([\da-f]{64}|[\da-f-]{36}\.partial)$/;

/** SHA-256 of the parts, kept apart. */
export function digest(...parts: (string | Uint8Array)[]): Buffer {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest();
}

/** `$OODSEG_CACHE/NAME`, by default under `~/.cache/oodseg`. */
export function cacheFolderOf(name: string): string {
  const { OODSEG_CACHE, XDG_CACHE_HOME } = process.env;
  return join(OODSEG_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'oodseg'), name);
}

/** Entries are run, so one counts only if none but this user or root can have written it. */
function isTrusted({ uid, mode }: Stats): boolean {
  if (!process.getuid) return true;
  return (uid === process.getuid() || uid === 0) && (mode & OTHERS_MAY_WRITE) === 0;
}

function markUsed(path: string): void {
  try {
    utimesSync(path, new Date(), new Date());
  } catch {
    // A read-only cache is never trimmed, so its times do not matter.
  }
}

/**
 * Compiled code on disk, each entry behind its checksum. A key is a `digest` in hexadecimal. Past
 * `maxBytes` the stalest entries are dropped.
 */
export class DiskCache {
  constructor(
    private readonly folder: string,
    private readonly maxBytes: number,
  ) {}

  /** `undefined` for an entry that is missing, damaged or another user's. */
  read(key: string): Uint8Array | undefined {
    const path = join(this.folder, key);
    try {
      if (!isTrusted(statSync(path))) return undefined;
      const file = readFileSync(path);
      const contents = file.subarray(DIGEST_BYTES);
      if (!digest(contents).equals(file.subarray(0, DIGEST_BYTES))) return undefined;
      markUsed(path);
      return contents;
    } catch {
      return undefined;
    }
  }

  /** Throws if the disk is full or read-only: in the second case, without asking for `contents`. */
  write(key: string, contents: () => Uint8Array): void {
    mkdirSync(this.folder, { recursive: true, mode: PRIVATE_FOLDER });
    accessSync(this.folder, constants.W_OK);
    const bytes = contents();
    const partial = join(this.folder, `${randomUUID()}.partial`);
    try {
      writeFileSync(partial, Buffer.concat([digest(bytes), bytes]), { mode: PRIVATE_FILE });
      renameSync(partial, join(this.folder, key));
    } finally {
      rmSync(partial, { force: true });
    }
    this.trim();
  }

  private trim(): void {
    const names = readdirSync(this.folder).filter((name) => OWN_FILE.test(name));
    const entries = names.flatMap((name) => {
      const path = join(this.folder, name);
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats ? [{ path, size: stats.size, time: stats.mtimeMs }] : [];
    });
    let total = 0;
    for (const { path, size } of entries.sort((a, b) => b.time - a.time)) {
      total += size;
      if (total > this.maxBytes) rmSync(path, { force: true });
    }
  }
}
