import { basename, join, resolve } from 'node:path';
import { IGNORE_LABEL, OUTLIER_LABEL } from '@oodseg/core';
import type { Track } from '../dataset.js';
import { filesBelow, indexFiles, isFolder, keyOf, nameBefore, stemOf } from '../folders.js';
import { labelCode, type LabelCode } from '../label-codes.js';
import { indexPhotos, pairFiles } from '../pairing.js';
import { pngTruth } from '../png-truth.js';
import type { Contents, Frame, Layout } from './layout.js';

/** What SegmentMeIfYouCan and Fishyscapes add to a label's name. */
const BENCHMARK_SUFFIX = /_labels(_semantic)?$/;

/** The photo that a label is for. Fishyscapes also puts a serial number before the photo's name. */
function labelKey(path: string, photos: ReadonlyMap<string, string>): string | undefined {
  const stem = nameBefore(path, '.png');
  if (stem === undefined || stem.endsWith('_labels_semantic_color')) return undefined;
  const bare = stem.replace(BENCHMARK_SUFFIX, '');
  const keys = [stem.replace(/_leftImg8bit$/, ''), bare];
  if (stem.endsWith('_labels')) keys.push(bare.replace(/^\d{4}_/, ''));
  return keys.find((key) => photos.has(keyOf(key))) ?? bare;
}

/** The labels are alike in both tracks; only the names of the folder and the frames tell. */
function trackOf(dir: string, frames: readonly Frame[]): Track {
  const isObstacles =
    /obstacle/i.test(basename(resolve(dir))) ||
    frames.every(({ stem }) => /^validation_\d+$/.test(stem));
  return isObstacles ? 'obstacle' : 'anomaly';
}

/** Whether `dir` is in the form that the anomaly benchmarks share. */
export function hasMasks(dir: string): boolean {
  return isFolder(dir, 'labels_masks');
}

/** Opens `images/` and `labels_masks/`. */
export async function openMasks(dir: string, code: LabelCode): Promise<Contents> {
  const photos = await indexPhotos(join(dir, 'images'), '_leftImg8bit');
  const labels = indexFiles(await filesBelow(dir, 'labels_masks'), (path) =>
    labelKey(path, photos),
  );
  const paired = pairFiles({
    photos,
    labels,
    labelPath: (key) => join(dir, 'labels_masks', `${key}.png`),
    // The benchmarks keep the labels of their test images private.
    isPartlyLabelled: [...labels.values()].some((path) => BENCHMARK_SUFFIX.test(stemOf(path))),
  });
  return {
    ...pngTruth(paired, code),
    classes: [],
    hasOutliers: true,
    track: trackOf(dir, paired.frames),
  };
}

const CODE = labelCode(
  { 0: 0, 1: OUTLIER_LABEL, 255: IGNORE_LABEL },
  'use 0 for normal, 1 for anomaly and 255 for void, or the road-anomaly layout if 2 marks anomalies',
);

/** Fishyscapes and SegmentMeIfYouCan: 0 normal, 1 anomaly, 255 void. */
export const anomaly: Layout = {
  expected: 'images/ and labels_masks/',
  hasCameraPhotos: true,
  findSplits: async (dir) => (hasMasks(dir) ? [] : undefined),
  open: (dir) => openMasks(dir, CODE),
};
