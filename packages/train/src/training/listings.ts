// A batch picks its images by their place in a list, so a run is bound to the lists that it began with.
import { createHash } from 'node:crypto';
import { relative } from 'node:path';
import { InputError } from '@oodseg/core';
import type { Sources, SourceSpec } from './sources.js';

/** What tells one list of images from another, wherever its folder is. */
export interface Listing {
  readonly count: number;
  /** Of the names, in their order. */
  readonly digest: string;
}

/** The listing of the images in `dir` that a run uses as `role`. */
export interface FolderListing extends Listing {
  readonly dir: string;
  readonly role: 'training images' | 'negatives';
}

function listingOf(count: number, names: readonly string[]): Listing {
  const hash = createHash('sha256');
  for (const name of names) hash.update(`${name.normalize('NFC')}\0`);
  return { count, digest: hash.digest('hex').slice(0, 16) };
}

/** One for each folder that batches are made from. The objects of COCO and VOC are only counted. */
export function listingsOf(spec: SourceSpec, { datasets, negatives }: Sources): FolderListing[] {
  const listings = datasets.flatMap(({ length, stems }, at): FolderListing[] => {
    const { dir } = spec.data[at];
    return dir ? [{ dir, role: 'training images', ...listingOf(length, stems) }] : [];
  });
  const dir = spec.negatives;
  if (!dir || !negatives) return listings;
  const names = negatives.paths?.map((path) => relative(dir, path)) ?? [];
  return [...listings, { dir, role: 'negatives', ...listingOf(negatives.length, names) }];
}

/** Refuses folders whose images are not those of the listings from `when`. */
export function checkListings(
  now: readonly FolderListing[],
  earlier: readonly Listing[],
  { when, remedy }: { when: string; remedy: string },
): void {
  earlier.slice(0, now.length).forEach(({ count, digest }, at) => {
    const { dir, role, ...own } = now[at];
    if (own.count === count && own.digest === digest) return;
    const change =
      own.count === count
        ? `has other ${role} than ${when}`
        : `has ${own.count} ${role} but had ${count} ${when}`;
    throw new InputError(`${dir} ${change}, which would change the batches: ${remedy}.`);
  });
}
