import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';

export type FileContents = Uint8Array | string | Promise<Uint8Array>;

/** A temporary folder with these files, by relative path. It is removed when the test ends. */
export async function folderWith(files: Record<string, FileContents> = {}): Promise<string> {
  const dir = mkdtempSync(join(tmpdir(), 'oodseg-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), await contents);
  }
  return dir;
}

/** Checks that `work` fails with an `InputError` of one line that holds each of `parts`. */
export async function expectRefusal(work: () => unknown, ...parts: string[]): Promise<void> {
  const error: unknown = await Promise.resolve()
    .then(work)
    .catch((thrown: unknown) => thrown);
  expect(error).toMatchObject({ name: 'InputError', message: expect.stringMatching(/^.+$/) });
  for (const part of parts) expect((error as Error).message).toContain(part);
}
