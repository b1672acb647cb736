import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, OUTLIER_LABEL } from '@oodseg/core';
import { readClassList } from '../class-list.js';
import { ifAny, isFolder, subfolders } from '../folders.js';
import { labelCode, plainLabels } from '../label-codes.js';
import { pairByStem } from '../pairing.js';
import { pngTruth } from '../png-truth.js';
import type { Layout } from './layout.js';

function findClassList(dir: string, split: string): string {
  // The second is shared by the splits; the third too, where the user named one split's folder.
  const path = [join(dir, split), dir, join(dir, '..')]
    .slice(0, /(^|[\\/])(train|val|test)[\\/]?$/.test(dir) ? 3 : 2)
    .map((folder) => join(folder, 'classes.txt'))
    .find(existsSync);
  if (path) return path;
  throw new InputError(
    `${join(dir, 'classes.txt')} is missing: list one class name on each line of it.`,
  );
}

/** A user's own photos, labels and class list. */
export const folder: Layout = {
  expected: 'images/, labels/ and classes.txt, the first two optionally under train/ and val/',
  hasCameraPhotos: true,

  async findSplits(dir) {
    const hasPairs = (split: string): boolean =>
      isFolder(dir, split, 'images') && isFolder(dir, split, 'labels');
    if (hasPairs('')) return [];
    const splits = (await subfolders(dir)).filter(hasPairs);
    // Without the class list, `dir` is more likely the folder above a dataset.
    const isSplit =
      existsSync(join(dir, 'classes.txt')) || splits.some((name) => /^(train|val)$/.test(name));
    return isSplit ? ifAny(splits) : undefined;
  },

  async open(dir, split) {
    const classList = findClassList(dir, split);
    const classes = await readClassList(classList);
    const code = labelCode(
      { ...plainLabels(classes.length), [OUTLIER_LABEL]: OUTLIER_LABEL },
      `use 0 to ${classes.length - 1} for the classes in ${classList}, 254 for outliers and 255 to ignore`,
    );
    const paired = await pairByStem(join(dir, split, 'images'), join(dir, split, 'labels'));
    return {
      ...pngTruth(paired, code),
      classes,
      hasOutliers: true,
    };
  },
};
