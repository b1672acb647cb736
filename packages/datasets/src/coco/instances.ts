import { InputError, type ClassInfo, type Size, type Truth } from '@oodseg/core';
import { checkPixelLimit, checkSchema, readJson } from '@oodseg/io';
import { z } from 'zod';
import {
  categorySchema,
  classesOf,
  fileNameSchema,
  flagSchema,
  idSchema,
  locatePhotos,
} from './catalogue.js';
import type { Located } from './catalogue.js';
import { forEachPixel, segmentationSchema, type CocoSegmentation } from './segmentation.js';

const instancesSchema = z.object({
  images: z.array(
    z.object({
      id: idSchema,
      file_name: fileNameSchema,
      width: z.int().positive(),
      height: z.int().positive(),
    }),
  ),
  annotations: z.array(
    z.object({
      image_id: idSchema,
      category_id: z.int(),
      iscrowd: flagSchema.default(false),
      area: z.number().default(0),
      // Checked when it is drawn: outlines are nearly all of a file of hundreds of megabytes.
      segmentation: z.unknown(),
    }),
  ),
  categories: z.array(categorySchema),
});

/** One annotation of an instances file. */
export interface CocoObject {
  /** Names it in error messages. */
  readonly name: string;
  readonly label: number;
  readonly isCrowd: boolean;
  readonly area: number;
  readonly segmentation: unknown;
}

/** One image of an instances file, which is its `label`. */
export interface CocoImage extends Size {
  readonly fileName: string;
  readonly label: string;
  readonly objects: CocoObject[];
}

/** Reads a COCO instances file. Label 0 is the background, and the categories follow. */
export async function readInstancesFile(
  path: string,
  photoDir: string,
): Promise<{ classes: ClassInfo[]; frames: Located<CocoImage>[]; notes: string[] }> {
  const { images, annotations, categories } = await readJson(path, instancesSchema);
  const { classes, labelOf } = classesOf(categories, path, ['background']);
  const byId = new Map<number | string, CocoImage>();
  for (const { id, file_name: fileName, width, height } of images) {
    checkPixelLimit({ width, height }, `${fileName} in ${path}`);
    byId.set(id, { fileName, width, height, label: path, objects: [] });
  }
  annotations.forEach(({ image_id, category_id, iscrowd, area, segmentation }, index) => {
    const name = `${path}: annotations.${index}`;
    const label = labelOf.get(category_id);
    if (label === undefined) {
      throw new InputError(
        `${name} has the unknown category ${category_id}: add it to "categories".`,
      );
    }
    byId.get(image_id)?.objects.push({ name, label, isCrowd: iscrowd, area, segmentation });
  });
  return { classes, ...(await locatePhotos([...byId.values()], photoDir, path)) };
}

/** An object's segmentation, checked. */
export function outlineOf({ segmentation, name }: CocoObject): CocoSegmentation {
  return checkSchema(segmentation, segmentationSchema, `${name}.segmentation`);
}

/** Draws an image's objects. Where they overlap, single objects cover crowds, and small cover large. */
export function drawObjects({ width, height, objects }: CocoImage): Required<Omit<Truth, 'depth'>> {
  const labels = new Uint8Array(width * height);
  const instances = new Int32Array(width * height);
  objects
    .map((object, index) => ({ ...object, instance: object.isCrowd ? 0 : index + 1 }))
    .sort((a, b) => Number(b.isCrowd) - Number(a.isCrowd) || b.area - a.area)
    .forEach((object) => {
      forEachPixel(outlineOf(object), { width, height }, object.name, (pixel) => {
        labels[pixel] = object.label;
        instances[pixel] = object.instance;
      });
    });
  return { labels: { width, height, data: labels }, instances: { width, height, data: instances } };
}
