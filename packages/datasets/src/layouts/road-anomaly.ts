import { basename, dirname, join } from 'node:path';
import { IGNORE_LABEL, OUTLIER_LABEL } from '@oodseg/core';
import { listPhotos } from '@oodseg/io';
import { filesBelow, indexFiles, isFolder, nameBefore, stemOf } from '../folders.js';
import { labelCode } from '../label-codes.js';
import { pairFiles } from '../pairing.js';
import { pngTruth } from '../png-truth.js';
import { hasMasks, openMasks } from './anomaly.js';
import type { Contents, Layout } from './layout.js';

const LABEL_FILE = 'labels_semantic.png';

const CODE = labelCode(
  { 0: 0, 2: OUTLIER_LABEL, 255: IGNORE_LABEL },
  'use 0 for normal and 2 for anomaly, or the anomaly layout if 1 marks anomalies',
);

async function openFrames(dir: string): Promise<Contents> {
  const paired = pairFiles({
    photos: indexFiles(await listPhotos(dir), stemOf),
    labels: indexFiles(await filesBelow(dir), (path) =>
      basename(path) === LABEL_FILE ? nameBefore(dirname(path), '.labels') : undefined,
    ),
    labelPath: (key) => join(dir, `${key}.labels`, LABEL_FILE),
  });
  return { ...pngTruth(paired, CODE), classes: [], hasOutliers: true, track: 'anomaly' };
}

/** RoadAnomaly (Lis et al. 2019): 0 normal, 2 anomaly. */
export const roadAnomaly: Layout = {
  expected: `frames/ with NAME.jpg and NAME.labels/${LABEL_FILE}, or images/ and labels_masks/`,
  hasCameraPhotos: true,
  findSplits: async (dir) => (isFolder(dir, 'frames') || hasMasks(dir) ? [] : undefined),
  open: (dir) => (hasMasks(dir) ? openMasks(dir, CODE) : openFrames(join(dir, 'frames'))),
};
