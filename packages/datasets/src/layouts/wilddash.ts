import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CITYSCAPES_CLASSES } from '@oodseg/core';
import { isPhotoName, listFiles } from '@oodseg/io';
import { openPanoptic, type Taxonomy } from '../coco/panoptic.js';
import { indexByEnding, indexFiles, isFolder, stemOf } from '../folders.js';
import { instancePngs, isCityscapesObject } from '../instance-files.js';
import { WILDDASH_CODE } from '../mappings.js';
import { pairFiles } from '../pairing.js';
import { pngTruth } from '../png-truth.js';
import type { Contents, Layout } from './layout.js';

const VERSION_1_FOLDER = 'wd_val_01';
const VERSION_2_FILE = 'panoptic.json';
const VERSION_1_LABEL = /(?<!_gtFine|_gtCoarse)_labelIds\.png$/i;
const ANNOTATION_STEM = /_(labelIds|labelTrainIds|instanceIds|instanceTrainIds|color)$/i;

async function version1Files(dir: string): Promise<string[]> {
  const folder = [join(dir, VERSION_1_FOLDER), dir].find((place) => isFolder(place));
  return folder ? listFiles(folder) : [];
}

async function openVersion1(dir: string): Promise<Contents> {
  const files = await version1Files(dir);
  const photos = files.filter((path) => isPhotoName(path) && !ANNOTATION_STEM.test(stemOf(path)));
  const paired = pairFiles({
    photos: indexFiles(photos, stemOf),
    labels: indexByEnding(files, '_labelIds.png'),
    labelPath: (key) => `${key}_labelIds.png beside it`,
    // The benchmark's own images can be unpacked into the same folder.
    isPartlyLabelled: true,
  });
  const instances = instancePngs(indexByEnding(files, '_instanceIds.png'), isCityscapesObject);
  const truth = pngTruth(paired, WILDDASH_CODE, { instances });
  return { ...truth, classes: CITYSCAPES_CLASSES, hasOutliers: false };
}

function taxonomy(): Taxonomy {
  const known = [...WILDDASH_CODE.table.entries()].filter(([, label]) => label >= 0);
  return { classes: CITYSCAPES_CLASSES, labelOf: new Map(known) };
}

/** WildDash 1 and 2, mapped to the 19 classes. */
export const wilddash: Layout = {
  expected: `${VERSION_1_FOLDER}/ with NAME.png and NAME_labelIds.png, or ${VERSION_2_FILE} with panoptic/ and images/`,

  async findSplits(dir) {
    if (existsSync(join(dir, VERSION_2_FILE))) return [];
    return (await version1Files(dir)).some((path) => VERSION_1_LABEL.test(path)) ? [] : undefined;
  },

  open(dir) {
    const json = join(dir, VERSION_2_FILE);
    return existsSync(json) ? openPanoptic(json, join(dir, 'images'), taxonomy) : openVersion1(dir);
  },
};
