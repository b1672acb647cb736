// Scores from the size of the logits
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { energyScore, maxLogitScore, standardisedMaxLogitScore } from '@oodseg/heads';

await useBackend();
const logits = tf.tensor4d([9, 0, 0, 1], [1, 1, 2, 2]); // A sure pixel and an unsure one
console.log(await maxLogitScore(logits).data()); // −9, −1
console.log(await energyScore(logits).data()); // −9.0001, −1.313

// Of each class's winning logit on inliers. `oodseg calibrate` measures them.
const statistics = { means: tf.tensor1d([9, 7]), deviations: tf.tensor1d([1, 2]) };
console.log(await standardisedMaxLogitScore(logits, statistics).data()); // 0, 3
