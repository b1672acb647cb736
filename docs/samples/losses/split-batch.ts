// The loss of a batch from its parts, which have different numbers of labelled pixels
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { crossEntropyLoss, withMeanCounts } from '@oodseg/losses';

await useBackend();
const logits = tf.tensor4d([2, 0, 2, 0, 0, 1, 0, 1], [2, 1, 2, 2]);
const labels = tf.tensor3d([0, 0, 0, 255], [2, 1, 2], 'int32');

const labelledInBatch = tf.scalar(3);
const parts = [0, 1].map((image) =>
  withMeanCounts(
    () => labelledInBatch,
    () => crossEntropyLoss(tf.slice(logits, image, 1), tf.slice(labels, image, 1)),
  ),
);
console.log(await tf.addN(parts).data(), await crossEntropyLoss(logits, labels).data()); // Both 0.522
