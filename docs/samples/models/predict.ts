// Predict an image and draw the result over it
import { useBackend } from '@oodseg/backend';
import { Random } from '@oodseg/core';
import { generateScene, SCENE_CLASSES } from '@oodseg/datasets';
import { encodeJpeg, writeFileAtomic } from '@oodseg/io';
import { createModel, createPredictor, drawOverlay, modelSpec } from '@oodseg/models';

await useBackend();
const model = await createModel(modelSpec({ classes: SCENE_CLASSES, backbone: 'tiny' })); // Or loadModel
const { image } = generateScene({ random: new Random(1), unknowns: true });

const predictor = createPredictor(model);
const prediction = await predictor.predict(image);
console.log(predictor.score, prediction.outlier.width === image.width); // outlier-head, true
await writeFileAtomic('overlay.jpg', await encodeJpeg(drawOverlay(image, prediction, model.spec)));
predictor.dispose();
model.dispose();
