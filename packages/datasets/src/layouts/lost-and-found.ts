import { IGNORE_LABEL, OUTLIER_LABEL } from '@oodseg/core';
import { ifAny, subfolders } from '../folders.js';
import { isCityscapesObject } from '../instance-files.js';
import { labelCode } from '../label-codes.js';
import { openCityscapesForm } from './cityscapes.js';
import type { Layout } from './layout.js';

const ROAD_ID = 1;
const LAST_OBSTACLE_ID = 200;

const CODE = labelCode(
  {
    ...new Array<number>(LAST_OBSTACLE_ID + 1).fill(OUTLIER_LABEL),
    0: IGNORE_LABEL,
    [ROAD_ID]: 0,
    255: IGNORE_LABEL,
  },
  'use 0 to ignore, 1 for road and 2 to 200 for obstacles',
);

/** SegmentMeIfYouCan's part of `test`, without the sequences whose obstacles are known classes. */
const NO_KNOWN_SPLIT = 'testNoKnown';
const CHILDREN_AND_BICYCLES =
  /^(15_Rechbergstr_Deckenpfronn|01_Hanns_Klemm_Str_45_00000[67]|10_Schlossberg_9_000004)/;

function isObstacle(value: number): boolean {
  const id = isCityscapesObject(value) ? Math.floor(value / 1000) : value;
  return id > ROAD_ID && id <= LAST_OBSTACLE_ID;
}

/** Lost and Found: the road is inlier, obstacles are outliers, and the rest is ignored. */
export const lostAndFound: Layout = {
  expected: 'leftImg8bit/SPLIT/SCENE/ and gtCoarse/SPLIT/SCENE/ with *_gtCoarse_labelIds.png',
  defaultSplits: { evaluate: 'test' },

  async findSplits(dir) {
    const splits = await subfolders(dir, 'gtCoarse');
    return ifAny(splits.includes('test') ? [...splits, NO_KNOWN_SPLIT] : splits);
  },

  async open(dir, split) {
    const isSubset = split === NO_KNOWN_SPLIT;
    const truth = await openCityscapesForm(dir, isSubset ? 'test' : split, {
      quality: 'gtCoarse',
      code: CODE,
      isObject: isObstacle,
      isPartlyLabelled: true,
      keeps: (key) => !(isSubset && CHILDREN_AND_BICYCLES.test(key)),
    });
    return { ...truth, classes: [], hasOutliers: true, track: 'obstacle' };
  },
};
