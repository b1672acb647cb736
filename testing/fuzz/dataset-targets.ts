import { openDataset, openNegatives } from '@oodseg/datasets';
import { encodeJpeg } from '@oodseg/io';
import sharp from 'sharp';
import { labelPng, MASK, SIZE } from './file-targets.js';
import { jsonMutation, mutatePng, mutateText, type Mutation } from './mutations.js';
import type { Target } from './target.js';

/** Labels and instances of the largest image that is allowed. */
const LARGEST_TRUTH_MEGABYTES = 1400;

const photo = [await encodeJpeg({ ...SIZE, data: new Uint8Array(72) })] as const;
const json = (value: unknown): [string, Mutation] => [JSON.stringify(value), jsonMutation()];
const png = async (...values: number[]): Promise<[Uint8Array, Mutation]> => [
  await labelPng(...values),
  mutatePng,
];

function layout(name: string, files: Target['files']): Target {
  const read = async (dir: string): Promise<unknown> =>
    (await openDataset({ layout: name, dir }, 'evaluate')).loadTruth(0);
  return { files, read };
}

const images = [{ id: 7, file_name: 'a.jpg', ...SIZE }];
const categories = [{ id: 18, name: 'dog', isthing: 1 }];
const object = { image_id: 7, category_id: 18, area: 2000 };
const outlines = [[[1, 0, 5, 1, 4, 4, 0, 3]], MASK, { size: [4, 6], counts: [2, 3, 19] }];
const segments = sharp({ create: { ...SIZE, channels: 3, background: '#050000' } })
  .png()
  .toBuffer();
const BOX = '<bndbox><xmin>1</xmin><ymin>1</ymin><xmax>4</xmax><ymax>3</ymax></bndbox>';
const XML = `<annotation><size><width>6</width><height>4</height></size><object>${BOX}</object></annotation>`;

/** The readers of annotations. */
export const DATASET_TARGETS: Record<string, Target> = {
  coco: {
    ...layout('coco', {
      'val/a.jpg': photo,
      'annotations/instances_val.json': json({
        ...{ images, categories },
        annotations: outlines.map((segmentation) => ({ ...object, segmentation })),
      }),
    }),
    megabytes: LARGEST_TRUTH_MEGABYTES,
  },
  panoptic: layout('coco', {
    'val/a.jpg': photo,
    'annotations/panoptic_val/a.png': [await segments, mutatePng],
    'annotations/panoptic_val.json': json({
      ...{ images, categories },
      annotations: [
        { image_id: 7, file_name: 'a.png', segments_info: [{ id: 5, category_id: 18 }] },
      ],
    }),
  }),
  cityscapes: layout('cityscapes', {
    'gtFine/val/c/a_gtFine_labelIds.png': await png(7, 26),
    'gtFine/val/c/a_gtFine_instanceIds.png': await png(7, 26001),
    'disparity/val/c/a_disparity.png': await png(0, 9000),
    'camera/val/c/a_camera.json': json({ extrinsic: { baseline: 0.2 }, intrinsic: { fx: 2000 } }),
  }),
  vistas: layout('vistas', {
    'config.json': json({ labels: new Array(66).fill({ instances: true }) }),
    'validation/images/a.jpg': photo,
    'validation/labels/a.png': await png(13, 55),
    'validation/instances/a.png': await png(13 * 256, 55 * 256 + 1),
  }),
  voc: layout('voc', {
    'JPEGImages/a.jpg': photo,
    'ImageSets/Segmentation/val.txt': ['a\n', mutateText],
    'SegmentationClass/a.png': await png(0, 12, 255),
    'SegmentationObject/a.png': await png(0, 1, 255),
  }),
  folder: layout('folder', {
    'classes.txt': ['road\ncar\nsky\n', mutateText],
    'hazards.json': json({ a: { negative: false, hazards: { blur: 'low' } } }),
    'images/a.jpg': photo,
    'labels/a.png': await png(0, 1, 254),
  }),
  boxes: {
    files: { 'a.jpg': photo, 'a.xml': [XML, mutateText] },
    read: async (dir) => (await openNegatives(dir)).load(0),
  },
};
