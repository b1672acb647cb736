import { join } from 'node:path';
import { IGNORE_LABEL, InputError, type ClassInfo, type Truth } from '@oodseg/core';
import { readJson, readPngSamples } from '@oodseg/io';
import { z } from 'zod';
import type { Contents } from '../layouts/layout.js';
import {
  categorySchema,
  fileNameSchema,
  flagSchema,
  idSchema,
  locatePhotos,
  type Category,
} from './catalogue.js';

const panopticSchema = z.object({
  images: z.array(z.object({ id: idSchema, file_name: fileNameSchema })),
  annotations: z.array(
    z.object({
      image_id: idSchema,
      file_name: fileNameSchema,
      segments_info: z.array(
        z.object({ id: z.int(), category_id: z.int(), iscrowd: flagSchema.default(false) }),
      ),
    }),
  ),
  categories: z.array(categorySchema).default([]),
});

/** The classes of a panoptic file, and the label of each category id. */
export interface Taxonomy {
  readonly classes: readonly ClassInfo[];
  readonly labelOf: ReadonlyMap<number, number>;
}

type Segments = ReadonlyMap<number, { label: number; instance: number }>;

const VOID = { label: IGNORE_LABEL, instance: 0 };

/** A pixel's segment is red + 256 · green + 65536 · blue. */
async function readSegments(png: string, segments: Segments, json: string): Promise<Truth> {
  const { width, height, channels, data } = await readPngSamples(png);
  if (channels < 3)
    throw new InputError(`${png} is not RGB: use the panoptic PNG that goes with ${json}.`);
  const labels = new Uint8Array(width * height);
  const instances = new Int32Array(width * height);
  let [lastId, segment] = [-1, VOID];
  for (let pixel = 0, at = 0; pixel < labels.length; pixel++, at += channels) {
    const id = data[at] | (data[at + 1] << 8) | (data[at + 2] << 16);
    if (id !== lastId) {
      const found = segments.get(id) ?? (id === 0 ? VOID : undefined);
      if (!found) {
        throw new InputError(
          `${png} holds the unknown segment ${id}: list it in ${json}, or use the matching file.`,
        );
      }
      [lastId, segment] = [id, found];
    }
    labels[pixel] = segment.label;
    instances[pixel] = segment.instance;
  }
  return { labels: { width, height, data: labels }, instances: { width, height, data: instances } };
}

/** Opens a COCO panoptic file, whose PNGs are in the folder of the same name. */
export async function openPanoptic(
  path: string,
  photoDir: string,
  taxonomyOf: (categories: readonly Category[]) => Taxonomy,
): Promise<Contents> {
  const { images, annotations, categories } = await readJson(path, panopticSchema);
  const { classes, labelOf } = taxonomyOf(categories);
  const fileNames = new Map(images.map(({ id, file_name }) => [id, file_name]));
  const items = annotations.map((annotation) => ({
    fileName: fileNames.get(annotation.image_id) ?? annotation.file_name,
    label: join(path.slice(0, -'.json'.length), annotation.file_name),
    segments: annotation.segments_info,
  }));
  const { frames, notes } = await locatePhotos(items, photoDir, path);

  async function readTruth(index: number, parts: { instances: boolean }): Promise<Truth> {
    const { item } = frames[index];
    const segments = item.segments.map(({ id, category_id, iscrowd }, order) => {
      const label = labelOf.get(category_id);
      if (label === undefined) {
        throw new InputError(
          `${path} gives ${item.fileName} the unknown category ${category_id}: correct it there.`,
        );
      }
      return [
        id,
        { label, instance: classes[label]?.isThing && !iscrowd ? order + 1 : 0 },
      ] as const;
    });
    const truth = await readSegments(item.label, new Map(segments), path);
    return parts.instances ? truth : { labels: truth.labels };
  }
  return { frames, notes, classes, hasOutliers: false, readTruth };
}
