// Predict every photo of a folder into files
import { useBackend } from '@oodseg/backend';
import { Random } from '@oodseg/core';
import { generateScene, SCENE_CLASSES } from '@oodseg/datasets';
import { encodeJpeg, writeFileAtomic } from '@oodseg/io';
import { createModel, modelSpec } from '@oodseg/models';
import { predictFiles } from '@oodseg/train';

await useBackend();
const model = await createModel(modelSpec({ classes: SCENE_CLASSES, backbone: 'tiny' })); // Or loadModel
const { image } = generateScene({ random: new Random(1) });
await writeFileAtomic('photos/street.jpg', await encodeJpeg(image));

const { written, failures } = await predictFiles({ model, inputs: ['photos'], out: 'predictions' });
console.log(written[0].files, failures);
