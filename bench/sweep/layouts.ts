// A small dataset in each layout.
import { join } from 'node:path';
import { encodeRegions, type LabelMap, type Sample, type Size } from '@oodseg/core';
import { encodeJpeg, encodeLabelPng, writeFileAtomic } from '@oodseg/io';
import { sceneOf } from './inputs.js';

/** The paths of one frame's files, in which `ID` stands for its name. */
interface Form {
  readonly photo: string;
  readonly labels?: string;
  /** Label values that the layout allows. Default: 0 to 10. */
  readonly values?: readonly number[];
  /** With the factor of the label in each value. */
  readonly instances?: readonly [path: string, factor: number];
  readonly disparity?: string;
}

const INDICES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const LABEL_IDS = [7, 8, 11, 17, 21, 23, 24, 26];

/** By the name of the layout. */
export const FORMS: Readonly<Record<string, Form>> = {
  camvid: { photo: 'val/ID.jpg', labels: 'valannot/ID.png' },
  cityscapes: {
    photo: 'leftImg8bit/val/city/ID_leftImg8bit.jpg',
    labels: 'gtFine/val/city/ID_gtFine_labelIds.png',
    values: LABEL_IDS,
    instances: ['gtFine/val/city/ID_gtFine_instanceIds.png', 1000],
    disparity: 'disparity/val/city/ID_disparity.png',
  },
  vistas: {
    photo: 'validation/images/ID.jpg',
    labels: 'validation/labels/ID.png',
    instances: ['validation/instances/ID.png', 256],
  },
  wilddash: { photo: 'wd_val_01/ID.jpg', labels: 'wd_val_01/ID_labelIds.png', values: LABEL_IDS },
  kitti: {
    photo: 'training/image_2/ID.jpg',
    labels: 'training/semantic/ID.png',
    values: LABEL_IDS,
    instances: ['training/instance/ID.png', 256],
  },
  bdd100k: { photo: 'images/10k/val/ID.jpg', labels: 'labels/sem_seg/masks/val/ID.png' },
  'lost-and-found': {
    photo: 'leftImg8bit/test/street/ID_leftImg8bit.jpg',
    labels: 'gtCoarse/test/street/ID_gtCoarse_labelIds.png',
  },
  anomaly: { photo: 'images/ID.jpg', labels: 'labels_masks/ID.png', values: [0, 0, 1] },
  'road-anomaly': { photo: 'images/ID.jpg', labels: 'labels_masks/ID.png', values: [0, 0, 2] },
  voc: { photo: 'JPEGImages/ID.jpg', labels: 'SegmentationClass/ID.png' },
  coco: { photo: 'val/ID.jpg' },
  folder: { photo: 'images/ID.jpg', labels: 'labels/ID.png' },
};

function mapped<Data extends Uint8Array | Uint16Array>(
  { width, height }: Size,
  data: Data,
  valueAt: (pixel: number) => number,
): Size & { data: Data } {
  for (let pixel = 0; pixel < data.length; pixel++) data[pixel] = valueAt(pixel);
  return { width, height, data };
}

function filesOf(form: Form, scene: Required<Sample>): [string, Promise<Uint8Array>][] {
  const { values = INDICES, instances: [instances, factor] = ['', 0], disparity } = form;
  const { length } = scene.labels.data;
  const labels: LabelMap = mapped(
    scene.labels,
    new Uint8Array(length),
    (at) => values[scene.labels.data[at] % values.length],
  );
  const words = (valueAt: (pixel: number) => number): Promise<Uint8Array> =>
    encodeLabelPng(mapped(labels, new Uint16Array(length), valueAt));
  const files: [string, Promise<Uint8Array>][] = [[form.photo, encodeJpeg(scene.image)]];
  if (form.labels) files.push([form.labels, encodeLabelPng(labels)]);
  if (instances)
    files.push([instances, words((at) => labels.data[at] * factor + scene.instances.data[at])]);
  if (disparity) files.push([disparity, words((at) => 2 ** 16 / (2 + scene.depth.data[at]))]);
  return files;
}

function cocoAnnotations({ instances }: Required<Sample>, image: number): object[] {
  const count = instances.data.reduce((most, id) => Math.max(most, id));
  return encodeRegions(instances, count).map((segmentation, at) => ({
    ...{ id: 1000 * image + at, image_id: image, category_id: 1, iscrowd: 0, segmentation },
  }));
}

/** Writes a frame of each size into `dir`. */
export async function writeLayout(
  layout: string,
  dir: string,
  sizes: readonly Size[],
): Promise<void> {
  const annotations: object[] = [];
  for (const [id, size] of sizes.entries()) {
    const scene = sceneOf(size, id);
    for (const [path, bytes] of filesOf(FORMS[layout], scene)) {
      await writeFileAtomic(join(dir, path.replace('ID', String(id))), await bytes);
    }
    if (layout === 'coco') annotations.push(...cocoAnnotations(scene, id));
  }
  if (layout === 'folder') {
    await writeFileAtomic(
      join(dir, 'classes.txt'),
      INDICES.map((index) => `class ${index}`).join('\n'),
    );
  }
  if (layout === 'coco') {
    const images = sizes.map((size, id) => ({ id, file_name: `${id}.jpg`, ...size }));
    const contents = { images, annotations, categories: [{ id: 1, name: 'object' }] };
    await writeFileAtomic(join(dir, 'annotations/instances_val.json'), JSON.stringify(contents));
  }
}
