// Average a map, and bring it back to its size
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { useBackend } from '@oodseg/backend';
import { AvgPool, ResizeLike } from '@oodseg/ops';

await useBackend();
const features = tfl.input({ shape: [null, null, 8] });
const coarse = new AvgPool({ window: 4 }).apply(features) as tfl.SymbolicTensor;
const context = new ResizeLike().apply([coarse, features]) as tfl.SymbolicTensor;

const model = tfl.model({ inputs: features, outputs: context });
console.log((model.predict(tf.ones([1, 8, 12, 8])) as tf.Tensor).shape); // [1, 8, 12, 8]
