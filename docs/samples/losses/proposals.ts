// The losses of a region proposal network
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { ANCHOR_SAMPLING, anchorTargets, objectnessLoss, proposalLoss } from '@oodseg/losses';

await useBackend();
const truth = {
  boxes: tf.tensor3d([0, 0, 10, 10], [1, 1, 4]),
  boxClasses: tf.tensor2d([1], [1, 1], 'int32'),
};
const anchors = tf.tensor2d([1, 0, 11, 10, 20, 20, 30, 30], [2, 4]);
const targets = anchorTargets(anchors, truth, { ...ANCHOR_SAMPLING, count: 2, seed: 1 });

const [objectness, deltas] = [tf.zeros([1, 2]), tf.zeros<tf.Rank.R3>([1, 2, 4])];
console.log(await objectnessLoss(objectness, targets).array()); // ln 2
console.log(await proposalLoss(deltas, targets).array());
