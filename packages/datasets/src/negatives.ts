import { existsSync } from 'node:fs';
import { basename, dirname, extname, resolve, sep } from 'node:path';
import { InputError, type Box, type LoadHint, type Negative, type Source } from '@oodseg/core';
import { listPhotos, readPhotoQuickly } from '@oodseg/io';
import { openCocoNegatives } from './coco/negatives.js';
import { describeFolder } from './mismatch.js';
import { VOC_ANIMALS } from './negative-objects.js';
import { openVocNegatives } from './voc-negatives.js';
import { readBox } from './voc-xml.js';

/** Which photos count as negatives. */
export interface NegativeOptions {
  /** Keeps only the photos that have a box file, as in ImageNet-1k-bb. */
  readonly boxedOnly?: boolean;
  /**
   * Keeps only these categories, such as `VOC_ANIMALS`. Outside COCO and Pascal VOC, a photo's
   * category is its folder's name, or its own name up to an underscore.
   */
  readonly categories?: readonly string[];
}

/** The folders of ImageNet and Pascal VOC that `Annotations` mirrors, and a usual name for them. */
const PHOTO_FOLDERS = ['Data', 'JPEGImages', 'images'];
const VOC_MASK_FOLDER = /^Segmentation(Class|Object)/;

/** A photo's XML file: beside it, or at the same place under `Annotations`. */
function findBoxFile(photo: string): string | undefined {
  const parts = resolve(photo).slice(0, -extname(photo).length).split(sep);
  const mirrors = parts.flatMap((part, at) =>
    PHOTO_FOLDERS.includes(part) ? [parts.with(at, 'Annotations')] : [],
  );
  return [parts, ...mirrors]
    .flatMap((place) => ['.xml', '.XML'].map((extension) => place.join(sep) + extension))
    .find(existsSync);
}

function shows(photo: string, category: string): boolean {
  return basename(dirname(photo)) === category || basename(photo).startsWith(`${category}_`);
}

async function loadNegative(photo: string, hint?: LoadHint<Negative>): Promise<Negative> {
  const boxFile = findBoxFile(photo);
  let reading: Promise<Box | undefined> | undefined;
  const withBox = async (negative: Negative): Promise<Negative> => {
    const box = boxFile && (await (reading ??= readBox(boxFile, photo, negative.image)));
    return box ? { ...negative, box } : negative;
  };
  const negative = await readPhotoQuickly(photo, {
    alpha: true,
    partNeeded: async (image) => hint?.partNeeded?.(await withBox({ image })),
  });
  if (negative.mask?.data.includes(1) === false) {
    throw new InputError(`${photo} is wholly transparent: remove it from the negatives.`);
  }
  return withBox(negative);
}

/** The paths of the photos below `dir`, without the masks of a Pascal VOC folder. Never empty. */
export async function listNegativePhotos(
  dir: string,
  { boxedOnly = false, categories }: NegativeOptions = {},
): Promise<string[]> {
  const photos = (await listPhotos(dir, { recursive: true })).filter(
    (photo) =>
      !VOC_MASK_FOLDER.test(basename(dirname(photo))) &&
      (categories?.some((category) => shows(photo, category)) ?? true) &&
      (!boxedOnly || findBoxFile(photo)),
  );
  if (photos.length === 0) {
    const kinds = categories ? ` of ${categories.join(', ')}` : '';
    const wanted = `photos${kinds}${boxedOnly ? ' with box files' : ''}`;
    throw new InputError(
      `${dir} holds no ${wanted} (found ${await describeFolder(dir)}): name a folder of ${wanted}.`,
    );
  }
  return photos;
}

/** The objects that WD-Pascal pastes: the animals of a COCO or Pascal VOC folder, or else every photo. */
export async function openPastedObjects(dir: string): Promise<Source<Negative>> {
  return (
    (await openCocoNegatives(dir, VOC_ANIMALS)) ??
    (await openVocNegatives(dir, VOC_ANIMALS)) ??
    openNegatives(dir)
  );
}

/**
 * Every photo below `dir` as a negative. Transparency becomes its `mask`, and the first box of an
 * ImageNet or Pascal VOC annotation its `box`. A COCO folder, or a Pascal VOC one with masks, gives
 * its objects instead, each with its mask, less those of Cityscapes classes. Only photos have `paths`.
 */
export async function openNegatives(
  dir: string,
  { boxedOnly = false, categories }: NegativeOptions = {},
): Promise<Source<Negative> & { readonly paths?: readonly string[] }> {
  const objects =
    (await openCocoNegatives(dir, categories)) ??
    (boxedOnly ? undefined : await openVocNegatives(dir, categories));
  if (objects) return objects;
  const photos = await listNegativePhotos(dir, { boxedOnly, categories });
  return {
    length: photos.length,
    paths: photos,
    load: (index, hint) => loadNegative(photos[index], hint),
  };
}
