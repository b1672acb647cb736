import { CITYSCAPES_CLASSES, type ClassInfo } from '@oodseg/core';

/** The label of each class of the generated scenes. */
export const LABELS = {
  road: 0,
  sidewalk: 1,
  building: 2,
  vegetation: 3,
  sky: 4,
  person: 5,
  car: 6,
};

/** The classes of the generated scenes, as Cityscapes names, colours and groups them. */
export const SCENE_CLASSES: ClassInfo[] = Object.keys(LABELS)
  .flatMap((name) => CITYSCAPES_CLASSES.filter((known) => known.name === name))
  .map(({ name, color, category, isThing }) => ({ name, color, category, isThing }));
