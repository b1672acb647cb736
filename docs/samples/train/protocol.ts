// Measure outlier detection on data that labels no outliers
import { useBackend } from '@oodseg/backend';
import { SCENE_CLASSES, sceneNegatives } from '@oodseg/datasets';
import { createModel, modelSpec } from '@oodseg/models';
import { evaluateProtocol } from '@oodseg/train';

await useBackend();
const model = await createModel(modelSpec({ classes: SCENE_CLASSES, backbone: 'tiny' })); // Or loadModel

const { ap, chance } = await evaluateProtocol({
  model,
  protocol: 'foreign',
  data: { layout: 'scenes', split: 'train' },
  outliers: sceneNegatives(8), // Or a folder of photos
  maxImages: 2,
  repeats: 2,
  bootstrap: 0,
});
console.log(`AP ${ap.mean} ± ${ap.deviation}, where chance gives ${chance.mean}`);
