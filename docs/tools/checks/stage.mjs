// Writes small stand-ins for the files that the manual's programs name, into the working folder.
import sharp from 'sharp';
import { useBackend } from '@oodseg/backend';
import { CITYSCAPES_CLASSES, Random } from '@oodseg/core';
import { CAMVID_CLASSES, generateScene, SCENE_CLASSES, toLabelIds } from '@oodseg/datasets';
import { encodeJpeg, encodeLabelPng, writeFileAtomic } from '@oodseg/io';
import { createModel, exportLayers, loadModel, modelSpec, saveModel } from '@oodseg/models';

const { image, labels } = generateScene({ random: new Random(1), size: { width: 96, height: 64 } });
const photo = await encodeJpeg(image);
const label = await encodeLabelPng(labels);
const labelIds = await encodeLabelPng(toLabelIds(labels, SCENE_CLASSES));
const cutout = await sharp({ create: { width: 12, height: 12, channels: 3, background: 'orange' } })
  .extend({ top: 2, background: 'transparent' })
  .png()
  .toBuffer();

const files = { 'street.jpg': photo, 'photos/a.jpg': photo, 'data/photos/a.jpg': photo };
files['data/cutouts/a.png'] = cutout;
files['my-data/classes.txt'] = SCENE_CLASSES.map(({ name }) => name).join('\n');
for (const split of ['train', 'val', 'test']) {
  files[`data/camvid/${split}/a.jpg`] = files[`my-data/${split}/images/a.jpg`] = photo;
  files[`data/camvid/${split}annot/a.png`] = files[`my-data/${split}/labels/a.png`] = label;
  files[`data/cityscapes/leftImg8bit/${split}/ulm/ulm_0_0_leftImg8bit.jpg`] = photo;
  files[`data/cityscapes/gtFine/${split}/ulm/ulm_0_0_gtFine_labelIds.png`] = labelIds;
}
for (const [path, contents] of Object.entries(files)) await writeFileAtomic(path, contents);

await useBackend();
const runs = { camvid: CAMVID_CLASSES, city: CITYSCAPES_CLASSES, scenes: SCENE_CLASSES };
for (const [name, classes] of Object.entries(runs)) {
  await saveModel(await createModel(modelSpec({ classes, backbone: 'tiny' })), `runs/${name}`);
}
await exportLayers(await loadModel('runs/scenes'), 'web-model');
