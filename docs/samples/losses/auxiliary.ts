// Supervise coarse maps with the label histogram of each cell
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { OUTLIER_LABEL } from '@oodseg/core';
import { auxiliaryLoss, outlierAuxiliaryLoss } from '@oodseg/losses';

await useBackend();
const labels = tf.tensor3d([0, 0, 1, 1, 0, 1, 1, OUTLIER_LABEL], [1, 2, 4], 'int32');
const classLogits = tf.zeros<tf.Rank.R4>([1, 1, 2, 3]); // At stride 2
const outlierLogits = tf.zeros<tf.Rank.R4>([1, 1, 2, 2]);

console.log(await auxiliaryLoss([classLogits], labels, { strides: [2] }).array()); // ln 3
console.log(await outlierAuxiliaryLoss([outlierLogits], labels, { strides: [2] }).array()); // ln 2
