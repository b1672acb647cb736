// The error of predicted depth, where depth is known
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { depthLoss } from '@oodseg/losses';

await useBackend();
const metres = tf.tensor3d([10, 0], [1, 1, 2]); // 0 is unknown
const predicted = tf.tensor4d([20, 20], [1, 1, 2, 1]);

console.log(await depthLoss(predicted, metres, { unit: 'metres' }).array()); // 10
console.log(await depthLoss(tf.log(predicted), metres).array()); // ln 2
