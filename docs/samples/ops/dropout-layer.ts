// Dropout that a seed turns on
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { Dropout } from '@oodseg/ops';

await useBackend();
const layer = new Dropout({ name: 'thin', rate: 0.5 });
const x = tf.ones([1, 1, 6, 1]);

const plain = layer.apply(x) as tf.Tensor;
const thinned = layer.apply(x, { seed: tf.scalar(1, 'int32') }) as tf.Tensor;
console.log(await plain.data()); // All 1
console.log(await thinned.data()); // Each is 0 or 2
