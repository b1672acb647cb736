// What COCO's instance and panoptic files share: lists of images and of categories.
import { classesFromNames, InputError, MAX_CLASSES, type ClassInfo } from '@oodseg/core';
import { z } from 'zod';
import { indexFiles, keyOf, stemOf } from '../folders.js';
import type { Frame } from '../layouts/layout.js';
import { indexPhotos } from '../pairing.js';

/** An image id: a number in COCO, a name in WildDash. */
export const idSchema = z.union([z.number(), z.string()]);
/** A `file_name`. It goes into paths and messages. */
export const fileNameSchema = z.string().regex(/^\P{Cc}*$/u, 'it holds a control character');
/** A flag, which files write as 0 or 1, or as a boolean. */
export const flagSchema = z.union([z.number(), z.boolean()]).transform(Boolean);
/** An entry of `categories`. An instances file lists only things. */
export const categorySchema = z.object({
  id: z.int(),
  name: z.string(),
  supercategory: z.string().nullish(),
  isthing: flagSchema.default(true),
});
/** A checked entry of `categories`. */
export type Category = z.infer<typeof categorySchema>;

/** Classes in the order of their ids, after any `leading` ones, and the label of each id. */
export function classesOf(
  categories: readonly Category[],
  path: string,
  leading: readonly string[] = [],
): { classes: ClassInfo[]; labelOf: Map<number, number> } {
  const sorted = categories.toSorted((a, b) => a.id - b.id);
  const names = [...leading, ...sorted.map(({ name }) => name)];
  if (names.length > MAX_CLASSES) {
    throw new InputError(`${path} has ${names.length} classes: keep at most ${MAX_CLASSES}.`);
  }
  return {
    classes: classesFromNames(names).map((info, label) => ({
      ...info,
      isThing: sorted[label - leading.length]?.isthing ?? false,
    })),
    labelOf: new Map(sorted.map(({ id }, index) => [id, leading.length + index])),
  };
}

/** An item of the JSON file at `path` that has its photo, unless there are no photos at all. */
export type Located<Item> = Frame & { readonly item: Item };

/** Finds each item's photo below `photoDir`, whatever its extension now is. */
export async function locatePhotos<Item extends { fileName: string; label: string }>(
  items: readonly Item[],
  photoDir: string,
  path: string,
): Promise<{ frames: Located<Item>[]; notes: string[] }> {
  // Only to refuse two images of one stem.
  indexFiles(
    items.map(({ fileName }) => fileName),
    stemOf,
  );
  const photos = await indexPhotos(photoDir);
  const all = items.map((item) => {
    const photo = photos.get(keyOf(stemOf(item.fileName)));
    return { item, photo, label: item.label, stem: stemOf(photo ?? item.fileName) };
  });
  const frames = all.filter(({ photo }) => photo || photos.size === 0);
  const lost = all.length - frames.length;
  return {
    frames,
    notes: lost ? [`Left out ${lost} image(s) of ${path} that are not in ${photoDir}.`] : [],
  };
}
