import {
  formatSize,
  InputError,
  type Box,
  sameSize,
  type LoadHint,
  type RgbImage,
  type Sample,
  type Truth,
} from '@oodseg/core';
import { readPhoto, readPhotoHeader, readPhotoQuickly, type PhotoHeader } from '@oodseg/io';
import type { Dataset, Purpose, TruthParts } from './dataset.js';
import type { Contents, Layout } from './layouts/layout.js';
import { isSideways, turnUpright } from './orientation.js';

/** Truth at the upright size of its photo. Some tools label the pixels as stored, ignoring EXIF. */
function fitToPhoto(truth: Truth, header: PhotoHeader, label: string, photo: string): Truth {
  const { width, height } = truth.labels;
  if (sameSize(header, truth.labels)) return truth;
  if (isSideways(header.orientation) && sameSize(header, { width: height, height: width })) {
    return turnUpright(truth, header.orientation);
  }
  throw new InputError(
    `${label} is ${formatSize(truth.labels)} but ${photo} is ${formatSize(header)}: ` +
      'give the label the size of its photo.',
  );
}

/** Training wants speed. Evaluation keeps to `readPhoto`, to see the very pixels that prediction does. */
async function readTrainingPhoto(
  photo: string,
  truth: Truth,
  hint?: LoadHint<Sample>,
): Promise<RgbImage> {
  const partNeeded = (image: RgbImage): Box | undefined =>
    sameSize(image, truth.labels) ? hint?.partNeeded?.({ image, ...truth }) : undefined;
  return (await readPhotoQuickly(photo, { partNeeded })).image;
}

/** Reads the images of one split on demand. */
export function fileDataset(
  { frames, readTruth, ...info }: Contents,
  { hasCameraPhotos }: Layout,
  parts: TruthParts,
  purpose: Purpose,
): Omit<Dataset, 'layout' | 'split'> {
  function readParts(
    index: number,
    { instances = true, depth = true }: TruthParts,
  ): Promise<Truth> {
    if (!frames[index]) throw new RangeError(`There is no image ${index} among ${frames.length}.`);
    return readTruth(index, { instances, depth });
  }

  const headers = new Map<number, PhotoHeader>();
  async function fitted(index: number, truth: Truth, photo: string): Promise<Truth> {
    const header = headers.get(index) ?? (await readPhotoHeader(photo));
    headers.set(index, header);
    return fitToPhoto(truth, header, frames[index].label, photo);
  }

  return {
    ...info,
    length: frames.length,
    stems: frames.map(({ stem }) => stem),

    async loadTruth(index, chosen) {
      const truth = await readParts(index, { ...parts, ...chosen });
      const { photo } = frames[index];
      return hasCameraPhotos && photo ? fitted(index, truth, photo) : truth;
    },

    async load(index, hint) {
      const truth = await readParts(index, parts);
      const { label, photo } = frames[index];
      if (!photo) throw missingPhoto(label);
      const image = await (purpose === 'train'
        ? readTrainingPhoto(photo, truth, hint)
        : readPhoto(photo));
      return {
        image,
        ...(sameSize(image, truth.labels) ? truth : await fitted(index, truth, photo)),
      };
    },
  };
}

/** The error for an image whose pixels are needed where only labels were found. */
export function missingPhoto(label: string): InputError {
  return new InputError(`${label} has no photo: add the dataset's photos beside its labels.`);
}
