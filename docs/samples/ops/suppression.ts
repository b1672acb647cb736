// Drop the boxes that overlap a better one
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { boxIou, nonMaxSuppression } from '@oodseg/ops';

await useBackend();
const boxes = tf.tensor3d([0, 0, 10, 10, 0, 0, 10, 8, 20, 20, 30, 30], [1, 3, 4]);
const scores = tf.tensor2d([[0.7, 0.9, 0.6]]);
console.log(await boxIou(boxes, boxes).array()); // The first two overlap by 0.8

const { indices, valid } = nonMaxSuppression(boxes, scores, { iouThreshold: 0.5, maxOutputs: 3 });
console.log(await indices.data()); // 1, 2, 0
console.log(await valid.data()); // 1, 1, 0
