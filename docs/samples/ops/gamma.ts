// The log-gamma function and its derivative
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { digamma, lgamma } from '@oodseg/ops';

await useBackend();
const x = tf.tensor1d([1, 5]);
console.log(await lgamma(x).data()); // 0, ln 24
console.log(await digamma(x).data()); // −0.577, 1.506
console.log(await tf.grad(lgamma)(x).data()); // The same
