import { createHash, randomUUID } from 'node:crypto';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

const DIGEST_BYTES = 32;
const MAX_BYTES = 2 * 1024 ** 3;

/** SHA-256 of the parts, kept apart. */
export function digest(...parts: (string | Uint8Array)[]): Buffer {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest();
}

/** `$OODSEG_CACHE/xla`, by default under `~/.cache/oodseg`. */
export function defaultCacheFolder(): string {
  const { OODSEG_CACHE, XDG_CACHE_HOME } = process.env;
  return join(OODSEG_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'oodseg'), 'xla');
}

function markUsed(path: string): void {
  try {
    utimesSync(path, new Date(), new Date());
  } catch {
    // A read-only cache is never trimmed, so its times do not matter.
  }
}

/** Compiled programs on disk, each behind its checksum. Past `maxBytes` the stalest are dropped. */
export class ProgramCache {
  constructor(
    private readonly folder: string,
    private readonly maxBytes = MAX_BYTES,
  ) {}

  /** `undefined` for an entry that is missing or damaged. */
  read(key: string): Uint8Array | undefined {
    const path = join(this.folder, key);
    try {
      const file = readFileSync(path);
      const program = file.subarray(DIGEST_BYTES);
      if (!digest(program).equals(file.subarray(0, DIGEST_BYTES))) return undefined;
      markUsed(path);
      return program;
    } catch {
      return undefined;
    }
  }

  /** A full or read-only disk costs a compilation next time, so it is only a warning. */
  write(key: string, program: Uint8Array): void {
    try {
      mkdirSync(this.folder, { recursive: true });
      const partial = join(this.folder, `${randomUUID()}.partial`);
      writeFileSync(partial, Buffer.concat([digest(program), program]));
      renameSync(partial, join(this.folder, key));
      this.trim();
    } catch (error) {
      process.emitWarning(
        `A compiled program was not cached (${(error as Error).message}): set OODSEG_CACHE to a writable folder.`,
      );
    }
  }

  private trim(): void {
    const entries = readdirSync(this.folder).flatMap((name) => {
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
