// Batch norm, whole and in its two halves
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { batchNorm, channelMoments, scaleShift } from '@oodseg/ops';

await useBackend();
const x = tf.tensor4d([0, 4], [1, 1, 2, 1]);
console.log(await batchNorm(x, tf.ones([1]), tf.zeros([1])).data()); // About −1, 1

const { mean, variance } = channelMoments(x);
const scale = tf.rsqrt(variance);
const shift = tf.neg(tf.mul<tf.Tensor1D>(mean, scale));
console.log(await scaleShift(x, scale, shift, { relu: true }).data()); // 0, 1
