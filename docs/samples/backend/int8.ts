// Run a small network in int8, and write it as ONNX
import * as tf from '@tensorflow/tfjs-core';
import { jit, measureRanges, toOnnx, useBackend } from '@oodseg/backend';

await useBackend('onnx');
const first = tf.randomNormal<tf.Rank.R4>([3, 3, 3, 32]);
const last = tf.randomNormal<tf.Rank.R4>([1, 1, 32, 2]);
const network = (images: tf.Tensor4D): { logits: tf.Tensor } => ({
  logits: tf.conv2d(tf.relu(tf.conv2d(images, first, 1, 'same')), last, 1, 'same'),
});

const images = tf.randomUniform<tf.Rank.R4>([1, 16, 16, 3]);
const int8 = await measureRanges(network, [images]); // Use typical inputs
console.log(jit(network, { int8 })(images).logits.shape); // [1, 16, 16, 2]

const file = await toOnnx(network, images, { inputName: 'images', int8 });
console.log(`${file.length} bytes`);
