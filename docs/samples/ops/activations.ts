// Pointwise functions
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { activate, gelu, type ActivationName } from '@oodseg/ops';

await useBackend();
const x = tf.tensor1d([-3, 0, 3]);
const names: ActivationName[] = ['relu', 'hard-swish'];
for (const name of names) console.log(await activate(x, name).data()); // 0, 0, 3 from both
console.log(await gelu(x).data()); // −0.004, 0, 2.996
