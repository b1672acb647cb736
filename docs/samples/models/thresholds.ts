// Set a score's thresholds and store them with the model
import { useBackend } from '@oodseg/backend';
import { SCENE_CLASSES } from '@oodseg/datasets';
import {
  calibrationOf,
  createModel,
  instanceThresholdOf,
  modelSpec,
  saveCalibration,
  saveModel,
  setCalibration,
  thresholdOf,
} from '@oodseg/models';

await useBackend();
const model = await createModel(modelSpec({ classes: SCENE_CLASSES, backbone: 'tiny' }));
await saveModel(model, 'my-model');
console.log(thresholdOf(model), thresholdOf(model, 'energy')); // 0.5, undefined

// `calibrateModel` of @oodseg/train measures these.
setCalibration(model, {
  energy: { threshold: -4, instanceThreshold: -5, falsePositiveRate: 0.05 },
});
console.log(thresholdOf(model, 'energy'), instanceThresholdOf(model, 'energy')); // −4, −5
console.log(Object.keys(calibrationOf(model))); // ['energy']
await saveCalibration(model, 'my-model');
