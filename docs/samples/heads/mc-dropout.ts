// How much the passes of MC dropout disagree
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { addPass, mutualInformationScore } from '@oodseg/heads';

await useBackend();
// Two passes agree on the first pixel, and are sure of different classes on the second.
const first = tf.tensor4d([20, 0, 20, 0], [1, 1, 2, 2]);
const second = tf.tensor4d([20, 0, 0, 20], [1, 1, 2, 2]);

const sums = addPass(second, addPass(first));
console.log(await mutualInformationScore(sums, 2).data()); // About 0, 1
