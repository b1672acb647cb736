// Give every position the context of the whole map
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { useBackend } from '@oodseg/backend';
import { atrousPyramidPooling, spatialPyramidPooling } from '@oodseg/heads';

await useBackend();
const map = tfl.input({ shape: [null, null, 32] });
const pooled = spatialPyramidPooling(map, { width: 16, levelWidth: 4 });
const dilated = atrousPyramidPooling(map, { width: 16, rates: [2, 4] });

const model = tfl.model({ inputs: map, outputs: [pooled, dilated] });
const outputs = model.predict(tf.zeros([1, 8, 12, 32])) as tf.Tensor4D[];
console.log(outputs.map(({ shape }) => shape)); // [1, 8, 12, 16] twice
