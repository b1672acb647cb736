// Which of the objects that a dataset outlines serve as negatives.
import { InputError } from '@oodseg/core';
import { cityscapesClassOf } from './mappings.js';

/** COCO's own bound for small objects. Scaled up for pasting, they would be only blur. */
export const MIN_OBJECT_AREA = 32 * 32;

/** The animals of Pascal VOC, which the WD-Pascal protocol pastes. COCO has the same names. */
export const VOC_ANIMALS: readonly string[] = ['bird', 'cat', 'cow', 'dog', 'horse', 'sheep'];

/** Whether a category is among `categories` or, without those, of no Cityscapes class. */
export function isWanted(name: string, categories?: readonly string[]): boolean {
  return categories ? categories.includes(name) : cityscapesClassOf(name) === undefined;
}

/** The error for annotations at `path` of which no object is wanted. */
export function noObjects(
  path: string,
  photoDir: string,
  categories?: readonly string[],
): InputError {
  const kinds = categories ? `among ${categories.join(', ')}` : 'outside the Cityscapes classes';
  return new InputError(
    `${path} has no objects of ${MIN_OBJECT_AREA} pixels or more ${kinds} ` +
      `with photos in ${photoDir}: name the photos' folder to use them whole.`,
  );
}
