// How other datasets' ids and names map to the 19 Cityscapes classes. Rows are in train id order.
import { CITYSCAPES_CLASSES, InputError, translatedLabels } from '@oodseg/core';
import type { CityscapesClass, ClassInfo, LabelMap } from '@oodseg/core';
import type { LabelImage } from '@oodseg/io';
import { decodeLabels, groupedLabels, labelCode, plainLabels } from './label-codes.js';

const LABEL_IDS = CITYSCAPES_CLASSES.map(({ labelId }) => [labelId]);

// prettier-ignore
const VISTAS_IDS = [
  [7, 8, 10, 12, 13, 14, 23, 24], [2, 9, 11, 15], [16, 17, 18], [6], [3, 4], [45, 47], [48], [46, 50],
  [30], [26, 28, 29], [27], [19], [20, 21, 22], [55], [61], [54], [58], [57], [52],
];

/** The ids that WildDash 2 adds to those of Cityscapes. */
// prettier-ignore
const WILDDASH_IDS = [
  [38, 41, 43, 61, 64, 70, 74, 75, 76, 79], [52, 65, 77, 80], [], [56], [], [45, 46], [], [],
  [], [78], [], [], [47, 48, 49], [35], [34], [], [], [58], [],
];

/** The number of labels in Mapillary Vistas up to version 1.2. */
export const VISTAS_LABEL_COUNT = 66;

/** The label ids of Cityscapes and KITTI. */
export const LABEL_ID_CODE = labelCode(
  groupedLabels(LABEL_IDS, 34),
  'use Cityscapes label ids, 0 to 33, and not train ids or colours',
);

/** Files that already hold train ids, as those of BDD100K do. */
export const TRAIN_ID_CODE = labelCode(
  plainLabels(CITYSCAPES_CLASSES.length),
  'use train ids, 0 to 18 with 255 to ignore, and not Cityscapes label ids',
);

/** The indices of Mapillary Vistas v1.2. */
export const VISTAS_CODE = labelCode(
  groupedLabels(VISTAS_IDS, VISTAS_LABEL_COUNT),
  'use the labels of Vistas v1.2, 0 to 65',
);

/** The ids of WildDash 2, which include those of WildDash 1. */
export const WILDDASH_CODE = labelCode(
  groupedLabels(
    LABEL_IDS.map((ids, label) => [...ids, ...WILDDASH_IDS[label]]),
    81,
  ),
  'use WildDash label ids, 0 to 80',
);

/** CamVid's, Pascal VOC's and COCO's words for Cityscapes classes. */
const SYNONYMS = new Map([
  ['pavement', 'sidewalk'],
  ['tree', 'vegetation'],
  ['sign', 'traffic sign'],
  ['stop sign', 'traffic sign'],
  ['pedestrian', 'person'],
  ['bicyclist', 'rider'],
  ['motorbike', 'motorcycle'],
]);

/** The Cityscapes class with this name or a synonym of it, if there is one. */
export function cityscapesClassOf(name: string): CityscapesClass | undefined {
  const plain = name.toLowerCase().replaceAll(/[_-]/g, ' ');
  return CITYSCAPES_CLASSES.find((known) => known.name === (SYNONYMS.get(plain) ?? plain));
}

/** The Cityscapes label id for each label from 0 to 255. Outliers and ignored pixels get void, 0. */
export function labelIdTable(classes: readonly ClassInfo[]): Uint8Array {
  const table = new Uint8Array(256);
  classes.forEach(({ name }, label) => {
    const known = cityscapesClassOf(name);
    if (!known) {
      throw new InputError(
        `The class ${JSON.stringify(name)} has no Cityscapes label id: use a model whose classes are among the 19 of Cityscapes.`,
      );
    }
    table[label] = known.labelId;
  });
  return table;
}

/** Labels of `classes` as Cityscapes label ids. Classes are matched by name. */
export function toLabelIds(
  labels: LabelMap,
  classes: readonly ClassInfo[] = CITYSCAPES_CLASSES,
): LabelMap {
  return translatedLabels(labels, labelIdTable(classes));
}

/** Cityscapes label ids as train ids. `name` is for error messages. */
export function fromLabelIds(ids: LabelImage, name: string): LabelMap {
  return decodeLabels(ids, LABEL_ID_CODE, name);
}
