// Save a model to a folder and load it again
import { useBackend } from '@oodseg/backend';
import { SCENE_CLASSES } from '@oodseg/datasets';
import { createModel, loadModel, loadModelSpec, modelSpec, saveModel } from '@oodseg/models';

await useBackend();
const model = await createModel(modelSpec({ classes: SCENE_CLASSES, backbone: 'tiny' }));
await saveModel(model, 'my-model'); // model.json and weights.safetensors

console.log((await loadModelSpec('my-model')).recipe); // two-head, with no weights read
const loaded = await loadModel('my-model');
console.log(loaded.variables().size === model.variables().size); // true
