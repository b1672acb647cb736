import { InputError, type Negative, type Source } from '@oodseg/core';
import { isPhotoName, listFiles, readPhotoWithAlpha } from '@oodseg/io';
import { indexByEnding, keyOf, stemOf } from './folders.js';
import { describeFolder } from './mismatch.js';
import { readBoxes } from './voc-xml.js';

/** Every photo below `dir` as a negative. */
export async function openNegatives(dir: string): Promise<Source<Negative>> {
  const files = await listFiles(dir, { recursive: true });
  const photos = files.filter(isPhotoName);
  if (photos.length === 0) {
    throw new InputError(
      `${dir} holds no photos (found ${await describeFolder(dir)}): name a folder of photos.`,
    );
  }
  const boxFiles = indexByEnding(files, '.xml');
  return {
    length: photos.length,
    async load(index) {
      const negative = await readPhotoWithAlpha(photos[index]);
      const boxFile = boxFiles.get(keyOf(stemOf(photos[index])));
      const box = boxFile && (await readBoxes(boxFile, negative.image)).at(0);
      return box ? { ...negative, box } : negative;
    },
  };
}
