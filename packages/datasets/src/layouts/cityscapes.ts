import { join } from 'node:path';
import { CITYSCAPES_CLASSES } from '@oodseg/core';
import { disparityPngs, noteMissingCameras } from '../disparity.js';
import { filesBelow, ifAny, indexByEnding, subfolders } from '../folders.js';
import { instancePngs, isCityscapesObject } from '../instance-files.js';
import type { LabelCode } from '../label-codes.js';
import { LABEL_ID_CODE } from '../mappings.js';
import { indexPhotos, pairFiles } from '../pairing.js';
import { pngTruth } from '../png-truth.js';
import type { Layout } from './layout.js';

/** How a dataset in the folders of Cityscapes differs from the others. */
export interface CityscapesForm {
  /** The labels' folder, which is also part of their names. */
  readonly quality: 'gtFine' | 'gtCoarse';
  readonly code: LabelCode;
  isObject(value: number): boolean;
  readonly isPartlyLabelled?: boolean;
  /** Picks the frames to use, by their ids. */
  keeps?(key: string): boolean;
}

const PHOTO_SUFFIX = '_leftImg8bit';

/** Opens `leftImg8bit/`, the labels, and `disparity/` with `camera/` where they are there. */
export async function openCityscapesForm(
  dir: string,
  split: string,
  { quality, code, isObject, isPartlyLabelled, keeps = () => true }: CityscapesForm,
): Promise<ReturnType<typeof pngTruth>> {
  const annotations = await filesBelow(dir, quality, split);
  const disparities = indexByEnding(await filesBelow(dir, 'disparity', split), '_disparity.png');
  const cameras = indexByEnding(await filesBelow(dir, 'camera', split), '_camera.json');
  const { frames, notes } = pairFiles({
    photos: await indexPhotos(join(dir, 'leftImg8bit', split), PHOTO_SUFFIX),
    labels: indexByEnding(annotations, `_${quality}_labelIds.png`),
    labelPath: (key) => `${key}_${quality}_labelIds.png under ${join(dir, quality, split)}`,
    photoSuffix: PHOTO_SUFFIX,
    isPartlyLabelled,
  });
  const paired = {
    frames: frames.filter(({ key }) => keeps(key)),
    notes: [...notes, ...noteMissingCameras(disparities, cameras)],
  };
  return pngTruth(paired, code, {
    instances: instancePngs(indexByEnding(annotations, `_${quality}_instanceIds.png`), isObject),
    depth: disparityPngs(disparities, cameras),
  });
}

/** Cityscapes with its fine labels. */
export const cityscapes: Layout = {
  expected: 'leftImg8bit/SPLIT/CITY/ and gtFine/SPLIT/CITY/ with *_gtFine_labelIds.png',
  findSplits: async (dir) => ifAny(await subfolders(dir, 'gtFine')),

  async open(dir, split) {
    const form = { quality: 'gtFine', code: LABEL_ID_CODE, isObject: isCityscapesObject } as const;
    const truth = await openCityscapesForm(dir, split, form);
    return { ...truth, classes: CITYSCAPES_CLASSES, hasOutliers: false };
  },
};
