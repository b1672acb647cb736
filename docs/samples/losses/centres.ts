// The instance losses of Panoptic-DeepLab
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { centreLoss, offsetLoss } from '@oodseg/losses';

await useBackend();
// One object, three pixels wide. `centreTargets` of @oodseg/data-pasting makes such targets.
const heat = tf.tensor4d([0.5, 1, 0.5], [1, 1, 3, 1]);
const offsets = tf.tensor4d([0, 1, 0, 0, 0, -1], [1, 1, 3, 2]); // dy, dx
const weights = tf.ones<tf.Rank.R3>([1, 1, 3]);

console.log(await centreLoss(tf.zerosLike(heat), heat, weights).array()); // 0.5
console.log(await offsetLoss(tf.zerosLike(offsets), offsets, weights).array()); // 1/3
