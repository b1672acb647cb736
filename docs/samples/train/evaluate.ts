// Evaluate a model on a dataset
import { useBackend } from '@oodseg/backend';
import { SCENE_CLASSES } from '@oodseg/datasets';
import { createModel, modelSpec } from '@oodseg/models';
import { evaluateModel } from '@oodseg/train';

await useBackend();
const model = await createModel(modelSpec({ classes: SCENE_CLASSES, backbone: 'tiny' })); // Or loadModel

const { miou, ap, fpr95, notes } = await evaluateModel({
  model,
  data: { layout: 'scenes' },
  score: 'energy',
  maxImages: 2,
  bootstrap: 0,
  threads: 1,
});
console.log({ miou, ap, fpr95, notes });
