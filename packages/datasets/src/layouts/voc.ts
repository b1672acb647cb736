import { join } from 'node:path';
import { classesFromNames, IGNORE_LABEL, InputError, type ClassInfo } from '@oodseg/core';
import { readText } from '@oodseg/io';
import { filesBelow, indexByEnding, isFolder, keyOf } from '../folders.js';
import { instancePngs } from '../instance-files.js';
import { labelCode, plainLabels } from '../label-codes.js';
import { indexPhotos, indexPngs, pairFiles } from '../pairing.js';
import { pngTruth } from '../png-truth.js';
import type { Layout } from './layout.js';

// prettier-ignore
const NAMES = [
  'background', 'aeroplane', 'bicycle', 'bird', 'boat', 'bottle', 'bus', 'car', 'cat', 'chair', 'cow',
  'diningtable', 'dog', 'horse', 'motorbike', 'person', 'pottedplant', 'sheep', 'sofa', 'train',
  'tvmonitor',
];

/** Background and the 20 classes of Pascal VOC. */
export const VOC_CLASSES: readonly ClassInfo[] = classesFromNames(NAMES).map((info, label) => ({
  ...info,
  isThing: label > 0,
}));

const CODE = labelCode(
  plainLabels(NAMES.length),
  'use palette indices 0 to 20, and 255 for borders',
);

async function findLists(dir: string): Promise<Map<string, string>> {
  return indexByEnding(await filesBelow(dir, 'ImageSets', 'Segmentation'), '.txt');
}

/** The labels that a split's list names. */
async function pickListed(labels: Map<string, string>, list: string): Promise<Map<string, string>> {
  const keys = (await readText(list)).split(/[\r\n]/).map((line) => keyOf(line.trim()));
  return new Map(
    keys.filter(Boolean).map((key) => {
      const label = labels.get(key);
      if (label) return [key, label];
      throw new InputError(
        `${list} names ${JSON.stringify(key)}, which has no label: add it to SegmentationClass.`,
      );
    }),
  );
}

/** The segmentation part of Pascal VOC. */
export const voc: Layout = {
  expected: 'JPEGImages/ and SegmentationClass/, as in VOCdevkit/VOC2007/',

  async findSplits(dir) {
    return isFolder(dir, 'SegmentationClass') ? [...(await findLists(dir)).keys()] : undefined;
  },

  async open(dir, split) {
    const all = await indexPngs(join(dir, 'SegmentationClass'));
    const list = (await findLists(dir)).get(split);
    const labels = list ? await pickListed(all, list) : all;
    // Most photos are labelled with boxes alone.
    const photos = [...(await indexPhotos(join(dir, 'JPEGImages')))].filter(([key]) =>
      labels.has(key),
    );
    const paired = pairFiles({
      photos: new Map(photos),
      labels,
      labelPath: (key) => join(dir, 'SegmentationClass', `${key}.png`),
    });
    const objects = await indexPngs(join(dir, 'SegmentationObject'));
    const instances = instancePngs(objects, (value) => value !== IGNORE_LABEL);
    return { ...pngTruth(paired, CODE, { instances }), classes: VOC_CLASSES, hasOutliers: false };
  },
};
