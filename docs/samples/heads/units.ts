// Convolution, batch norm and activation in one call
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { useBackend } from '@oodseg/backend';
import { convUnit, separableUnit } from '@oodseg/heads';

await useBackend();
const images = tfl.input({ shape: [null, null, 3] });
const stem = convUnit(images, { name: 'stem', filters: 8, kernelSize: 3, strides: 2 });
const wide = separableUnit(stem, { name: 'wide', filters: 16, kernelSize: 5, dilations: 2 });

const model = tfl.model({ inputs: images, outputs: wide });
console.log((model.predict(tf.zeros([1, 16, 24, 3])) as tf.Tensor).shape); // [1, 8, 12, 16]
