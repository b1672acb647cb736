// Strided, dilated and depthwise convolutions, with gradients
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { conv2d, depthwiseConv2d } from '@oodseg/ops';

await useBackend();
const x = tf.ones<tf.Rank.R4>([1, 8, 12, 4]);
const filter = tf.ones<tf.Rank.R4>([3, 3, 4, 16]);
console.log(conv2d(x, filter, { strides: 2 }).shape); // [1, 4, 6, 16]
console.log(depthwiseConv2d(x, tf.ones([3, 3, 4, 1])).shape); // [1, 8, 12, 4]

// tf.conv2d has no gradient when it is dilated.
const gradientOf = tf.grad((w) => tf.sum(conv2d(x, w as tf.Tensor4D, { dilations: 2 })));
console.log(gradientOf(filter).shape); // [3, 3, 4, 16]
