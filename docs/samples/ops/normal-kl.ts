// How far Gaussians are from the standard normal
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { normalKl } from '@oodseg/ops';

await useBackend();
const mean = tf.tensor1d([0, 2]);
const logVariance = tf.tensor1d([0, 0]);
console.log(await normalKl(mean, logVariance).data()); // 0, 2
