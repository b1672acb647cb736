// Set a score's threshold for a false-positive rate
import { useBackend } from '@oodseg/backend';
import { SCENE_CLASSES } from '@oodseg/datasets';
import { createModel, modelSpec } from '@oodseg/models';
import { calibrateModel } from '@oodseg/train';

await useBackend();
const model = await createModel(modelSpec({ classes: SCENE_CLASSES, backbone: 'tiny' })); // Or loadModel

const { thresholds } = await calibrateModel({
  model,
  data: { layout: 'scenes' },
  scores: ['energy'],
  falsePositiveRate: 0.01,
  images: 2,
});
console.log(thresholds);
