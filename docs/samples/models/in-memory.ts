// Copy a model, or only its weights, without any file
import { useBackend } from '@oodseg/backend';
import { SCENE_CLASSES } from '@oodseg/datasets';
import {
  assignVariables,
  createModel,
  modelFromFiles,
  modelSpec,
  modelToFiles,
  readVariables,
} from '@oodseg/models';

await useBackend();
const model = await createModel(modelSpec({ classes: SCENE_CLASSES, backbone: 'tiny' }));

const { json, weights } = await modelToFiles(model); // To post to a worker, or keep in IndexedDB
const copy = modelFromFiles(json, weights);

const snapshot = await readVariables(model.variables());
assignVariables(copy.variables(), snapshot, 'the snapshot');
