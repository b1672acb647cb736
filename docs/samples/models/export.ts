// Export a model as ONNX and as a tfjs layers model
import { useBackend } from '@oodseg/backend';
import { CITYSCAPES_CLASSES } from '@oodseg/core';
import { createModel, exportLayers, exportOnnx, modelSpec } from '@oodseg/models';
import { modelToLayers, modelToOnnx } from '@oodseg/models';

await useBackend('onnx');
const model = await createModel(modelSpec({ classes: CITYSCAPES_CLASSES, backbone: 'tiny' }));
const size = { width: 640, height: 360 };

const { outputs } = await exportOnnx(model, 'road.onnx', { size });
console.log(outputs); // ['classes', 'outlier']
await exportLayers(model, 'web-model');

// The same in memory, which also works in a browser
const { bytes } = await modelToOnnx(model, { size, score: 'max-logit' });
console.log(bytes.length, [...(await modelToLayers(model)).keys()]);
model.dispose();
