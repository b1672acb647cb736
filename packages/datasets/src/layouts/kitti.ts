import { join } from 'node:path';
import { CITYSCAPES_CLASSES } from '@oodseg/core';
import { isFolder } from '../folders.js';
import { instancePngs } from '../instance-files.js';
import { LABEL_ID_CODE } from '../mappings.js';
import { indexPngs, pairByStem } from '../pairing.js';
import { pngTruth } from '../png-truth.js';
import type { Layout } from './layout.js';

/** KITTI stores labelId · 256 + index, with index 0 for stuff and crowds. */
function isObject(value: number): boolean {
  return value % 256 !== 0;
}

/** The semantic and instance labels of KITTI 2015. */
export const kitti: Layout = {
  expected: 'training/image_2/ and training/semantic/',
  defaultSplits: { evaluate: 'training' },
  findSplits: async (dir) => (isFolder(dir, 'training', 'semantic') ? ['training'] : undefined),

  async open(dir, split) {
    const paired = await pairByStem(join(dir, split, 'image_2'), join(dir, split, 'semantic'));
    const instances = instancePngs(await indexPngs(join(dir, split, 'instance')), isObject);
    const truth = pngTruth(paired, LABEL_ID_CODE, { instances });
    return { ...truth, classes: CITYSCAPES_CLASSES, hasOutliers: false };
  },
};
