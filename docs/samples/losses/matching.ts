// Sort boxes into objects and background, and sample them
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { matchBoxes, sampleMatches } from '@oodseg/losses';

await useBackend();
const truth = {
  boxes: tf.tensor3d([0, 0, 10, 10], [1, 1, 4]),
  boxClasses: tf.tensor2d([1], [1, 1], 'int32'),
};
const boxes = tf.tensor3d([0, 0, 10, 9, 0, 0, 10, 5, 20, 20, 30, 30], [1, 3, 4]); // IoU 0.9, 0.5, 0

const matches = matchBoxes(boxes, truth, { positiveIou: 0.7, negativeIou: 0.3 });
console.log(await matches.positive.data(), await matches.negative.data()); // 1, 0, 0 and 0, 0, 1
const { indices } = sampleMatches(matches, { count: 2, positiveShare: 0.5, seed: 1 });
console.log(await indices.data()); // 0, 2
