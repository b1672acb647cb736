// Scores from the softmax of any model
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { entropyScore, maxProbability, maxSoftmaxScore } from '@oodseg/heads';

await useBackend();
const logits = tf.tensor4d([9, 0, 0, 0], [1, 1, 2, 2]); // A sure pixel and an unsure one
console.log(await maxProbability(logits).data()); // 0.9999, 0.5
console.log(await maxSoftmaxScore(logits).data()); // 0.0001, 0.5
console.log(await entropyScore(logits).data()); // 0.0018, 1
