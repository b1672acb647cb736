// Run a large image in tiles, one step at a time
import { useBackend } from '@oodseg/backend';
import { Random, resizeImage } from '@oodseg/core';
import { generateScene, SCENE_CLASSES } from '@oodseg/datasets';
import { createModel, createPredictor, finishPrediction, modelSpec } from '@oodseg/models';

await useBackend();
const model = await createModel(modelSpec({ classes: SCENE_CLASSES, backbone: 'tiny' })); // Or loadModel
const { image } = generateScene({ random: new Random(1), size: { width: 640, height: 128 } });
const predictor = createPredictor(model, { scale: 0.5, tile: 128, overlap: 32 });

const layout = predictor.layoutOf(image);
console.log(layout.shape, layout.columns); // { width: 128, height: 64 } [ 0, 96, 192 ]

// `predictor.predict(image)` does these three steps. The first and the last can run in other threads.
const input = resizeImage(image, layout.scaled);
const draft = await predictor.draft(input, layout);
console.log(finishPrediction(draft, image).classes.width); // 640
