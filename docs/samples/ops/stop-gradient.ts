// Treat one factor as a constant
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { stopGradient } from '@oodseg/ops';

await useBackend();
const slope = tf.grad((x) => tf.mul(x, stopGradient(x)));
console.log(await slope(tf.scalar(3)).array()); // 3, where x² would give 6
