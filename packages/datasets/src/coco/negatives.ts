import { formatSize, InputError, sameSize } from '@oodseg/core';
import type { Negative, Source } from '@oodseg/core';
import { readPhotoQuickly } from '@oodseg/io';
import { isFolder } from '../folders.js';
import { isWanted, MIN_OBJECT_AREA, noObjects } from '../negative-objects.js';
import { findCocoFiles } from './files.js';
import { outlineOf, readInstancesFile } from './instances.js';
import { rasterizeSegmentation } from './segmentation.js';

/**
 * One masked negative for each wanted object of a COCO folder, from its training split if it has
 * one. Undefined if `dir` is not such a folder.
 */
export async function openCocoNegatives(
  dir: string,
  categories?: readonly string[],
): Promise<Source<Negative> | undefined> {
  const files = [...(await findCocoFiles(dir))].filter(
    ([, { kind, photoDir }]) => kind === 'instances' && isFolder(photoDir),
  );
  const file = (files.find(([split]) => split.startsWith('train')) ?? files.at(0))?.[1];
  if (!file) return undefined;
  const { classes, frames } = await readInstancesFile(file.path, file.photoDir);
  const wanted = classes.map(({ name }) => isWanted(name, categories));
  const entries = frames.flatMap(({ photo, item }) =>
    item.objects
      .filter(({ label, isCrowd, area }) => wanted[label] && !isCrowd && area >= MIN_OBJECT_AREA)
      .flatMap((object) => (photo ? { photo, size: item, object } : [])),
  );
  if (entries.length === 0) throw noObjects(file.path, file.photoDir, categories);
  return {
    length: entries.length,
    async load(index) {
      const { photo, size, object } = entries[index];
      const { image } = await readPhotoQuickly(photo);
      if (!sameSize(image, size)) {
        throw new InputError(
          `${photo} is ${formatSize(image)} but ${file.path} says ${formatSize(size)}: use the original photo.`,
        );
      }
      return { image, mask: rasterizeSegmentation(outlineOf(object), size, object.name) };
    },
  };
}
