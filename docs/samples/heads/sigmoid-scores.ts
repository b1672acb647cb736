// Scores of a multi-label head
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { maxSigmoidScore, rbaScore } from '@oodseg/heads';

await useBackend();
const logits = tf.tensor4d([5, -5, -5, -5], [1, 1, 2, 2]); // No class claims the second pixel
console.log(await maxSigmoidScore(logits).data()); // 0.007, 0.993
console.log(await rbaScore(logits).data()); // −1, −0.013
