// The losses of Mask R-CNN's box head
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { REGION_SAMPLING, regionBoxLoss, regionClassLoss, regionTargets } from '@oodseg/losses';

await useBackend();
const truth = {
  boxes: tf.tensor3d([0, 0, 10, 10], [1, 1, 4]),
  boxClasses: tf.tensor2d([2], [1, 1], 'int32'),
};
const proposals = {
  boxes: tf.tensor3d([1, 0, 11, 10, 20, 20, 30, 30], [1, 2, 4]),
  valid: tf.ones<tf.Rank.R2>([1, 2], 'bool'),
};
const sampling = { ...REGION_SAMPLING, count: 2, positiveShare: 0.5, seed: 1 };
const targets = regionTargets(proposals, truth, sampling);

// What the head says of the 2 sampled regions, for 2 classes and the background.
console.log(await regionClassLoss(tf.zeros([1, 2, 3]), targets).array()); // ln 3
console.log(await regionBoxLoss(tf.zeros([1, 2, 2, 4]), targets).array());
