// Load a pretrained model, or find its file
import {
  loadPretrained,
  PRETRAINED_NAMES,
  pretrainedFile,
  type PretrainedName,
} from '@oodseg/pretrained';

for (const name of PRETRAINED_NAMES) console.log(name, pretrainedFile(name)); // For `train({ from })`

const chosen: PretrainedName = 'built-in';
const model = await loadPretrained(chosen);
console.log(model.spec.backbone, model.spec.classes.length); // dinov2-small, 19
model.dispose();
