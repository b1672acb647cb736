// The loss of Mask R-CNN's mask head, on the positive regions alone
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { firstSampled, maskLoss, maskTargets, positiveLimit, regionTargets } from '@oodseg/losses';

await useBackend();
const truth = {
  boxes: tf.tensor3d([0, 0, 8, 8], [1, 1, 4]),
  boxClasses: tf.tensor2d([1], [1, 1], 'int32'),
};
const objectMap = tf.pad(tf.ones<tf.Rank.R3>([1, 8, 8], 'int32'), [
  [0, 0],
  [0, 8],
  [0, 8],
]);
const proposals = {
  boxes: tf.tensor3d([0, 0, 9, 9, 8, 8, 16, 16], [1, 2, 4]),
  valid: tf.ones<tf.Rank.R2>([1, 2], 'bool'),
};

const sampling = { count: 2, positiveShare: 0.5, seed: 1 };
const regions = firstSampled(regionTargets(proposals, truth, sampling), positiveLimit(sampling));
const masks = maskTargets(objectMap, regions); // 1×1×28×28
console.log(await maskLoss(tf.zeros([1, 1, 28, 28, 1]), masks, regions).array()); // ln 2
