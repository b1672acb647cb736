import { join } from 'node:path';
import { IGNORE_LABEL, type LabelMap, type Mask, type RgbImage } from '@oodseg/core';
import { encodeJpeg, encodeLabelPng, writeFileAtomic } from '@oodseg/io';
import sharp from 'sharp';
import { areaOf, boxBlur, largeParts, maskWhere, outlineOf } from './masks.js';

/** Of the ignored band inside an object's outline, in pixels. */
const BAND = 2;
const LEAST_AREA = 800;
/** The most outline along the frame, for each pixel of real outline. */
const MOST_CUT = 0.33;

/** `label` on `objects` but for their edge, 0 on `background`, and ignore elsewhere. */
export function labelMap(objects: Mask, label: number, background?: Mask): LabelMap {
  const inner = maskWhere(boxBlur(objects, BAND), (share) => share > 0.85);
  const data = inner.data.map((isInner, at) => {
    if (isInner) return label;
    return background?.data[at] ? 0 : IGNORE_LABEL;
  });
  return { ...inner, data };
}

/** Writes a whole photo and its labels under `out/in-context`. */
export async function writeInContext(
  out: string,
  stem: string,
  photo: RgbImage,
  labels: LabelMap,
): Promise<void> {
  const folder = join(out, 'in-context');
  await writeFileAtomic(join(folder, 'images', `${stem}.jpg`), await encodeJpeg(photo, 95));
  await writeFileAtomic(join(folder, 'labels', `${stem}.png`), await encodeLabelPng(labels));
  // As a `folder` dataset, whose label 0 stands for any class of the model.
  await writeFileAtomic(join(folder, 'classes.txt'), '*\n');
}

/** Writes the largest object under `out/objects`, if it is large and whole enough, and says so. */
export async function writeCutout(
  out: string,
  stem: string,
  photo: RgbImage,
  objects: Mask,
): Promise<boolean> {
  const object = largeParts(objects, 1);
  const { box, free, cut } = outlineOf(object);
  if (areaOf(object) < LEAST_AREA || cut > MOST_CUT * free) return false;
  const { width, height } = photo;
  const rgba = new Uint8Array(4 * width * height);
  object.data.forEach((isInside, at) => {
    for (let colour = 0; colour < 3; colour++) rgba[4 * at + colour] = photo.data[3 * at + colour];
    rgba[4 * at + 3] = 255 * isInside;
  });
  const png = await sharp(rgba, { raw: { width, height, channels: 4 } })
    .extract({ left: box.x, top: box.y, width: box.width, height: box.height })
    .png()
    .toBuffer();
  await writeFileAtomic(join(out, 'objects', `${stem}.png`), png);
  return true;
}
