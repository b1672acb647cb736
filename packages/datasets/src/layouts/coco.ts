import { lookUp } from '@oodseg/core';
import { classesOf } from '../coco/catalogue.js';
import { findCocoFiles } from '../coco/files.js';
import { drawObjects, readInstancesFile } from '../coco/instances.js';
import { openPanoptic } from '../coco/panoptic.js';
import { ifAny } from '../folders.js';
import type { Layout } from './layout.js';

/** COCO's instance and panoptic files, with their own classes. */
export const coco: Layout = {
  expected: 'SPLIT/ with annotations/instances_SPLIT.json or annotations/panoptic_SPLIT.json',
  hasCameraPhotos: true,
  findSplits: async (dir) => ifAny([...(await findCocoFiles(dir)).keys()]),

  async open(dir, split) {
    const files = Object.fromEntries(await findCocoFiles(dir));
    const { kind, path, photoDir } = lookUp('split', files, split);
    if (kind === 'panoptic') {
      return openPanoptic(path, photoDir, (categories) => classesOf(categories, path));
    }
    const contents = await readInstancesFile(path, photoDir);
    return {
      ...contents,
      hasOutliers: false,
      async readTruth(index, parts) {
        const truth = drawObjects(contents.frames[index].item);
        return parts.instances ? truth : { labels: truth.labels };
      },
    };
  },
};
