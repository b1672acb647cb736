// Predict in 8-bit integers on the CPU
import { useBackend } from '@oodseg/backend';
import { Random } from '@oodseg/core';
import { generateScene, SCENE_CLASSES } from '@oodseg/datasets';
import { createModel, createPredictor, modelSpec, quantizeModel } from '@oodseg/models';

await useBackend('onnx');
const model = await createModel(modelSpec({ classes: SCENE_CLASSES, backbone: 'tiny' }));
const size = { width: 128, height: 64 };
const [photo, ...typical] = [0, 1, 2].map(
  (seed) => generateScene({ random: new Random(seed), size }).image,
);

await quantizeModel(model, typical); // A dozen real photos is better
const predictor = createPredictor(model);
console.log((await predictor.predict(photo)).outlier.width); // 128
predictor.dispose();
model.dispose();
