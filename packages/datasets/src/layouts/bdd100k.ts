import { join } from 'node:path';
import { CITYSCAPES_CLASSES, InputError, type InstanceMap, type LabelMap } from '@oodseg/core';
import { readPngSamples } from '@oodseg/io';
import { ifAny, subfolders } from '../folders.js';
import { TRAIN_ID_CODE } from '../mappings.js';
import { indexPngs, pairByStem } from '../pairing.js';
import { pngTruth, sizedAs, type Companion } from '../png-truth.js';
import type { Layout } from './layout.js';

/** For each task with bitmasks, the train ids of the categories that are countable. */
const TRAIN_IDS: Readonly<Record<string, Readonly<Record<number, number>>>> = {
  ins_seg: { 1: 11, 2: 12, 3: 13, 4: 14, 5: 15, 6: 16, 7: 17, 8: 18 },
  pan_seg: { 31: 11, 32: 12, 33: 18, 34: 15, 35: 13, 37: 17, 39: 16, 40: 14 },
};
const CROWD_OR_IGNORED = 0b11;

/** In a bitmask, red is the category, green the attributes, and blue · 256 + alpha the object. */
async function readBitmask(path: string, task: string, labels: LabelMap): Promise<InstanceMap> {
  const { width, height, channels, data: rgba } = sizedAs(labels, await readPngSamples(path), path);
  if (channels !== 4) throw new InputError(`${path} is not RGBA: use BDD100K's own bitmask files.`);
  const trainIds = TRAIN_IDS[task];
  const data = new Int32Array(width * height);
  for (let pixel = 0, at = 0; pixel < data.length; pixel++, at += 4) {
    // The tasks were labelled apart, so an object is kept where they agree on its class.
    if (trainIds[rgba[at]] === labels.data[pixel] && !(rgba[at + 1] & CROWD_OR_IGNORED)) {
      data[pixel] = (rgba[at + 2] << 8) + rgba[at + 3];
    }
  }
  return { width, height, data };
}

async function findBitmasks(
  dir: string,
  split: string,
): Promise<Companion<InstanceMap> | undefined> {
  for (const task of Object.keys(TRAIN_IDS)) {
    const files = await indexPngs(join(dir, 'labels', task, 'bitmasks', split));
    if (files.size > 0) return { files, read: (path, labels) => readBitmask(path, task, labels) };
  }
  return undefined;
}

/** The 10k images of BDD100K, labelled with train ids. */
export const bdd100k: Layout = {
  expected: 'images/10k/SPLIT/ and labels/sem_seg/masks/SPLIT/',
  findSplits: async (dir) => ifAny(await subfolders(dir, 'labels/sem_seg/masks')),

  async open(dir, split) {
    const paired = await pairByStem(
      join(dir, 'images/10k', split),
      join(dir, 'labels/sem_seg/masks', split),
    );
    const truth = pngTruth(paired, TRAIN_ID_CODE, { instances: await findBitmasks(dir, split) });
    return { ...truth, classes: CITYSCAPES_CLASSES, hasOutliers: false };
  },
};
