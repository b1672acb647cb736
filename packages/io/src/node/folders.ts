import { readdir, realpath, stat } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { withFile } from './files.js';

// HEIC cannot be decoded, but is listed so that it is refused aloud rather than passed over.
const PHOTO_EXTENSION = /^\.(jpe?g|jpe|jfif|png|webp|avif|tiff?|gif|bmp|hei[cf])$/i;
const SYSTEM_NAME = /^(\..*|__MACOSX|@eaDir|\$RECYCLE\.BIN|lost\+found|Thumbs\.db|desktop\.ini)$/i;

/** How far to look when listing a folder. */
export interface ListOptions {
  /** Whether to look in subfolders too. */
  readonly recursive?: boolean;
}

/** The sorted names in a folder. Links are followed; hidden and system files are left out. */
export async function listFolder(dir: string): Promise<{ files: string[]; folders: string[] }> {
  const files: string[] = [];
  const folders: string[] = [];
  for (const entry of await withFile('read', dir, () => readdir(dir, { withFileTypes: true }))) {
    if (SYSTEM_NAME.test(entry.name)) continue;
    // A dangling link counts as a file, so that whoever needs it reports it.
    const target = entry.isSymbolicLink()
      ? await stat(join(dir, entry.name)).catch(() => entry)
      : entry;
    (target.isDirectory() ? folders : files).push(entry.name);
  }
  return { files: files.sort(), folders: folders.sort() };
}

async function walk(dir: string, ancestors: readonly string[]): Promise<string[]> {
  const { files, folders } = await listFolder(dir);
  const real = await realpath(dir);
  if (ancestors.includes(real)) return [];
  const below = await Promise.all(
    folders.map((name) => walk(join(dir, name), [...ancestors, real])),
  );
  return [...files.map((name) => join(dir, name)), ...below.flat()];
}

/** The sorted paths of the files in `dir`, without hidden and system files. */
export async function listFiles(dir: string, { recursive }: ListOptions = {}): Promise<string[]> {
  if (recursive) return (await walk(dir, [])).sort();
  return (await listFolder(dir)).files.map((name) => join(dir, name));
}

/** Whether a file's extension, in either case, is that of a photo. */
export function isPhotoName(path: string): boolean {
  return PHOTO_EXTENSION.test(extname(path));
}

/** The sorted paths of the photos in `dir`, without hidden and system files. */
export async function listPhotos(dir: string, options?: ListOptions): Promise<string[]> {
  return (await listFiles(dir, options)).filter(isPhotoName);
}
