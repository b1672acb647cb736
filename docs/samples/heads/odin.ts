// ODIN: nudge the image towards confidence, then score it
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { odin, odinGradient } from '@oodseg/heads';

await useBackend();
const filter = tf.tensor4d([1, -1, 0.5, 0, -1, 2], [1, 1, 3, 2]);
const logitsOf = (images: tf.Tensor4D): tf.Tensor4D => tf.conv2d(images, filter, 1, 'same');
const images = tf.randomNormal<tf.Rank.R4>([1, 4, 6, 3]); // Normalised

console.log(odinGradient(logitsOf, images).shape); // [1, 4, 6, 3]
const { classLogits, score } = odin(logitsOf, images, { temperature: 10, epsilon: 0.001 });
console.log(classLogits.shape, score.shape); // [1, 4, 6, 2] and [1, 4, 6]
