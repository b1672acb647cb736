// Let a confidence head buy hints
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { confidenceLoss, hintedCrossEntropyLoss } from '@oodseg/losses';

await useBackend();
const logits = tf.zeros<tf.Rank.R4>([1, 1, 2, 2]); // p = 0.5
const confidenceLogit = tf.zeros<tf.Rank.R4>([1, 1, 2, 1]); // c = 0.5
const labels = tf.tensor3d([0, 1], [1, 1, 2], 'int32');

const hinted = hintedCrossEntropyLoss(logits, confidenceLogit, labels); // −ln 0.75
const price = confidenceLoss(confidenceLogit, labels); // ln 2
console.log(await tf.add(hinted, tf.mul(0.1, price)).array());
