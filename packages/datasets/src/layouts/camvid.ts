import { join } from 'node:path';
import { IGNORE_LABEL, type ClassInfo } from '@oodseg/core';
import { ifAny, subfolders } from '../folders.js';
import { labelCode, plainLabels } from '../label-codes.js';
import { pairByStem } from '../pairing.js';
import { pngTruth } from '../png-truth.js';
import type { Layout } from './layout.js';

/** The 11 classes of SegNet's version of CamVid, in its colours. */
export const CAMVID_CLASSES: readonly ClassInfo[] = [
  { name: 'sky', color: [128, 128, 128] },
  { name: 'building', color: [128, 0, 0] },
  { name: 'pole', color: [192, 192, 128] },
  { name: 'road', color: [128, 64, 128] },
  { name: 'pavement', color: [60, 40, 222] },
  { name: 'tree', color: [128, 128, 0] },
  { name: 'sign', color: [192, 128, 128] },
  { name: 'fence', color: [64, 64, 128] },
  { name: 'car', color: [64, 0, 128] },
  { name: 'pedestrian', color: [64, 64, 0] },
  { name: 'bicyclist', color: [0, 128, 192] },
];

const CODE = labelCode(
  { ...plainLabels(CAMVID_CLASSES.length), 11: IGNORE_LABEL },
  "use SegNet's version of CamVid, with classes 0 to 10 and 11 for void",
);

/** SegNet's version of CamVid. */
export const camvid: Layout = {
  expected: 'train/ with trainannot/, val/ with valannot/ or test/ with testannot/',

  async findSplits(dir) {
    return ifAny((await subfolders(dir)).flatMap((name) => /^(.+)annot$/.exec(name)?.[1] ?? []));
  },

  async open(dir, split) {
    const paired = await pairByStem(join(dir, split), join(dir, `${split}annot`));
    return {
      ...pngTruth(paired, CODE),
      classes: CAMVID_CLASSES,
      hasOutliers: false,
    };
  },
};
