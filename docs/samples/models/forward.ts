// Build a model from a spec, and run it on tensors
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { CITYSCAPES_CLASSES } from '@oodseg/core';
import { createModel, modelSpec } from '@oodseg/models';

await useBackend();
const spec = modelSpec({ classes: CITYSCAPES_CLASSES, backbone: 'tiny', recipe: 'two-head' });
const model = await createModel(spec, { seed: 1 });

const { classLogits, outlierLogits } = model.forward(tf.zeros([1, 64, 96, 3])); // From 0 to 255
console.log(classLogits.shape, outlierLogits?.shape); // [1, 16, 24, 19] and [1, 16, 24, 2]
model.dispose();
