// Writes small stand-ins for the files that the manual's programs name, into the working folder.
import { useBackend } from '@oodseg/backend';
import { OUTLIER_LABEL, Random } from '@oodseg/core';
import { CAMVID_CLASSES, generateScene, SCENE_CLASSES } from '@oodseg/datasets';
import { encodeJpeg, encodeLabelPng, writeFileAtomic } from '@oodseg/io';
import { createModel, modelSpec, saveModel } from '@oodseg/models';

const { image, labels } = generateScene({ random: new Random(1), size: { width: 96, height: 64 } });
const photo = await encodeJpeg(image);
const label = await encodeLabelPng({
  ...labels,
  data: labels.data.map((value) => (value >= OUTLIER_LABEL ? 0 : value)),
});

const files = { 'street.jpg': photo, 'photos/a.jpg': photo, 'data/photos/a.jpg': photo };
files['my-data/classes.txt'] = SCENE_CLASSES.map(({ name }) => name).join('\n');
for (const split of ['train', 'val', 'test']) {
  files[`data/camvid/${split}/a.jpg`] = files[`my-data/${split}/images/a.jpg`] = photo;
  files[`data/camvid/${split}annot/a.png`] = files[`my-data/${split}/labels/a.png`] = label;
}
for (const [path, contents] of Object.entries(files)) await writeFileAtomic(path, contents);

await useBackend();
for (const [name, classes] of Object.entries({ camvid: CAMVID_CLASSES, scenes: SCENE_CLASSES })) {
  await saveModel(await createModel(modelSpec({ classes, backbone: 'tiny' })), `runs/${name}`);
}
