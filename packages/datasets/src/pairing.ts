import { join } from 'node:path';
import { InputError } from '@oodseg/core';
import { isPhotoName } from '@oodseg/io';
import { filesBelow, indexByEnding, indexFiles, stemOf } from './folders.js';
import type { Frame } from './layouts/layout.js';

/** A frame with the name that all its files share. */
export interface KeyedFrame extends Frame {
  readonly key: string;
}

/** The frames of a split, and notes on the files that were left out. */
export interface Paired {
  readonly frames: readonly KeyedFrame[];
  readonly notes: readonly string[];
}

/** The files of a split, before they are paired. */
export interface Pairing {
  /** Photos by key. */
  readonly photos: ReadonlyMap<string, string>;
  /** Label files by key. */
  readonly labels: ReadonlyMap<string, string>;
  /** Where a key's label should be, for error messages. */
  labelPath(key: string): string;
  /** What follows the key in a photo's stem. */
  readonly photoSuffix?: string;
  /** Whether the dataset is known to label only some of its photos. */
  readonly isPartlyLabelled?: boolean;
}

/** The photos below `dir` by their stems, less `suffix` where they have it. */
export async function indexPhotos(dir: string, suffix = ''): Promise<Map<string, string>> {
  return indexFiles((await filesBelow(dir)).filter(isPhotoName), (path) => {
    const stem = stemOf(path);
    return stem.endsWith(suffix) ? stem.slice(0, stem.length - suffix.length) : stem;
  });
}

/** The PNG files below `dir` by their stems. */
export async function indexPngs(dir: string): Promise<Map<string, string>> {
  return indexByEnding(await filesBelow(dir), '.png');
}

function leftOut(what: string, paths: readonly string[]): string[] {
  if (paths.length === 0) return [];
  return [`Left out ${paths.length} ${what}, such as ${paths[0]}.`];
}

/** Gives each photo its label. With no photos at all, the labels stand alone. */
export function pairFiles(pairing: Pairing): Paired {
  const { photos, labels, photoSuffix = '' } = pairing;
  if (photos.size === 0) {
    const frames = [...labels].map(([key, label]) => {
      return { key, label, stem: key + photoSuffix, photo: undefined };
    });
    return { frames, notes: [] };
  }
  const frames: KeyedFrame[] = [];
  const unlabelled: string[] = [];
  for (const [key, photo] of photos) {
    const label = labels.get(key);
    if (label) frames.push({ key, stem: stemOf(photo), photo, label });
    else if (pairing.isPartlyLabelled && labels.size > 0) unlabelled.push(photo);
    else {
      throw new InputError(
        `${photo} has no label: add ${pairing.labelPath(key)}, or remove the photo.`,
      );
    }
  }
  const unused = [...labels].filter(([key]) => !photos.has(key)).map(([, label]) => label);
  const notes = [
    ...leftOut('photo(s) without a label', unlabelled),
    ...leftOut('label(s) without a photo', unused),
  ];
  return { frames, notes };
}

/** Pairs each photo below `photoDir` with the PNG of the same stem below `labelDir`. */
export async function pairByStem(photoDir: string, labelDir: string): Promise<Paired> {
  return pairFiles({
    photos: await indexPhotos(photoDir),
    labels: await indexPngs(labelDir),
    labelPath: (key) => join(labelDir, `${key}.png`),
  });
}
