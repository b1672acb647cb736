import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, symlink } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { InputError } from '@oodseg/core';
import { listNegativePhotos } from '@oodseg/datasets';
import { listFiles } from '@oodseg/io';

/** One photo in this many is held out. */
const HELD_OUT_EVERY = 4;

const digest = (text: string): string => createHash('sha256').update(text).digest('hex');

async function linkAll(files: readonly string[], from: string, to: string): Promise<void> {
  for (const file of files) {
    const link = join(to, relative(from, file));
    await mkdir(dirname(link), { recursive: true });
    await symlink(file, link);
  }
}

/**
 * Parts the photos below the absolute folder `dir` by a hash of their names, into two folders of
 * links under `out`. The box files below `dir` go with the training part.
 */
export async function splitNegatives(
  dir: string,
  out: string,
): Promise<{ training: string; heldOut: string }> {
  const root = join(out, `negatives-${digest(dir).slice(0, 8)}`);
  const parts = { training: join(root, 'training'), heldOut: join(root, 'held-out') };
  if (existsSync(root)) return parts;

  const photos = (await listNegativePhotos(dir))
    .map((photo) => ({ photo, key: digest(relative(dir, photo)) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ photo }) => photo);
  if (photos.length < 2) {
    throw new InputError(
      `${dir} has one photo, which cannot be split: add more, or give --foreign.`,
    );
  }
  const boxes = (await listFiles(dir, { recursive: true })).filter((file) => /\.xml$/i.test(file));
  const heldOut = photos.splice(0, Math.ceil(photos.length / HELD_OUT_EVERY));
  await mkdir(out, { recursive: true });
  const draft = await mkdtemp(`${root}-draft-`);
  await linkAll([...photos, ...boxes], dir, join(draft, 'training'));
  await linkAll(heldOut, dir, join(draft, 'held-out'));
  await rename(draft, root);
  return parts;
}
