// Several scores and their instances from one run of the network
import { useBackend } from '@oodseg/backend';
import { Random } from '@oodseg/core';
import { generateScene, SCENE_CLASSES } from '@oodseg/datasets';
import { createModel, createScoreRunner, instancesOf, modelSpec } from '@oodseg/models';

await useBackend();
const model = await createModel(modelSpec({ classes: SCENE_CLASSES, backbone: 'tiny' })); // Or loadModel
const runner = createScoreRunner(model, { scores: ['outlier-head', 'energy'], instances: true });

const scored = await runner.run(generateScene({ random: new Random(1) }).image);
console.log(scored.scores.energy.data[0]);
console.log(instancesOf(model, scored, 'outlier-head', { minArea: 100 }).instances.length);
runner.dispose();
model.dispose();
