// Scores of an outlier head, at the image's size
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { denseHybridScore, outlierLogOdds, outlierProbability, resizeLogits } from '@oodseg/heads';

await useBackend();
const size = { width: 8, height: 4 };
const classLogits = tf.tensor4d([9, 0, 0, 1], [1, 1, 2, 2]); // Both heads are at stride 4
const outlierLogits = tf.tensor4d([3, 0, 0, 3], [1, 1, 2, 2]);

console.log(await outlierLogOdds(outlierLogits).data()); // −3, 3
console.log(outlierProbability(outlierLogits, size).shape); // [1, 4, 8]
console.log(denseHybridScore(resizeLogits(classLogits, size), outlierLogits).shape); // [1, 4, 8]
