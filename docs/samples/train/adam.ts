// One step of PyTorch's Adam
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { Adam } from '@oodseg/train';

await useBackend();
const variable = tf.variable(tf.tensor1d([1, 1]));
const adam = new Adam(new Map([['w', { variable, rateScale: 1 }]]), {
  beta1: 0.9,
  beta2: 0.999,
  epsilon: 1e-8,
  weightDecay: 0,
  amsgrad: false,
});

adam.update({ w: tf.tensor1d([2, -2]) }, adam.coefficients(1, 0.1)); // Step 1, at a rate of 0.1
console.log(await variable.data()); // 0.9, 1.1
adam.dispose();
