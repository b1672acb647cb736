import { existsSync, statSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { InputError } from '@oodseg/core';
import { listFiles, listFolder } from '@oodseg/io';

/** A file's name without its folder and extension. */
export function stemOf(path: string): string {
  return basename(path, extname(path));
}

/** Whether the joined path is a folder, or a link to one. */
export function isFolder(...parts: string[]): boolean {
  const path = join(...parts);
  return existsSync(path) && statSync(path).isDirectory();
}

/** The names of the folders in a folder; none if it is missing. */
export async function subfolders(...parts: string[]): Promise<string[]> {
  return isFolder(...parts) ? (await listFolder(join(...parts))).folders : [];
}

/** Every file below a folder; none if it is missing. */
export async function filesBelow(...parts: string[]): Promise<string[]> {
  return isFolder(...parts) ? listFiles(join(...parts), { recursive: true }) : [];
}

/** `splits`, or undefined if there are none: for layouts that are always split. */
export function ifAny(splits: string[]): string[] | undefined {
  return splits.length > 0 ? splits : undefined;
}

/** macOS stores accents as separate characters, and other systems joined to their letter. */
export function keyOf(name: string): string {
  return name.normalize('NFC');
}

/** Files by `key`, without those that have none. Two files with one key are an error. */
export function indexFiles(
  paths: readonly string[],
  key: (path: string) => string | undefined,
): Map<string, string> {
  const index = new Map<string, string>();
  for (const path of paths) {
    const name = key(path);
    if (name === undefined) continue;
    const other = index.get(keyOf(name));
    if (other) {
      throw new InputError(`${other} and ${path} stand for the same image: rename or remove one.`);
    }
    index.set(keyOf(name), path);
  }
  return index;
}

/** What precedes `ending` in a file's name, whatever the case; undefined if it ends otherwise. */
export function nameBefore(path: string, ending: string): string | undefined {
  const name = basename(path);
  return name.toLowerCase().endsWith(ending.toLowerCase())
    ? name.slice(0, -ending.length)
    : undefined;
}

/** The files called KEY + `ending`, by key. */
export function indexByEnding(paths: readonly string[], ending: string): Map<string, string> {
  return indexFiles(paths, (path) => nameBefore(path, ending));
}
