import { formatSize, InputError, sameSize } from '@oodseg/core';
import type { Negative, Source } from '@oodseg/core';
import { readPhoto } from '@oodseg/io';
import { isFolder } from '../folders.js';
import { cityscapesClassOf } from '../mappings.js';
import { findCocoFiles } from './files.js';
import { outlineOf, readInstancesFile } from './instances.js';
import { rasterizeSegmentation } from './segmentation.js';

/** COCO's own bound for small objects. Scaled up for pasting, they would be only blur. */
const MIN_AREA = 32 * 32;

/**
 * One masked negative for each object of a COCO folder that is of no Cityscapes class, from its
 * training split if it has one. Undefined if `dir` is not such a folder.
 */
export async function openCocoNegatives(dir: string): Promise<Source<Negative> | undefined> {
  const files = [...(await findCocoFiles(dir))].filter(
    ([, { kind, photoDir }]) => kind === 'instances' && isFolder(photoDir),
  );
  const file = (files.find(([split]) => split.startsWith('train')) ?? files.at(0))?.[1];
  if (!file) return undefined;
  const { classes, frames } = await readInstancesFile(file.path, file.photoDir);
  const isKnown = classes.map(({ name }) => cityscapesClassOf(name) !== undefined);
  const entries = frames.flatMap(({ photo, item }) =>
    item.objects
      .filter(({ label, isCrowd, area }) => !isKnown[label] && !isCrowd && area >= MIN_AREA)
      .flatMap((object) => (photo ? { photo, size: item, object } : [])),
  );
  if (entries.length === 0) {
    throw new InputError(
      `${file.path} has no objects of ${MIN_AREA} pixels or more outside the Cityscapes classes ` +
        `with photos in ${file.photoDir}: name the photos' folder to use them whole.`,
    );
  }
  return {
    length: entries.length,
    async load(index) {
      const { photo, size, object } = entries[index];
      const image = await readPhoto(photo);
      if (!sameSize(image, size)) {
        throw new InputError(
          `${photo} is ${formatSize(image)} but ${file.path} says ${formatSize(size)}: use the original photo.`,
        );
      }
      return { image, mask: rasterizeSegmentation(outlineOf(object), size, object.name) };
    },
  };
}
