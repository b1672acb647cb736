// Mask R-CNN's second stage: from proposals to masks
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { boxHead, detectionMasks, maskHead, runOnRegions, selectDetections } from '@oodseg/heads';

await useBackend();
const pyramid = [16, 8, 4, 2].map((side) => tf.randomNormal<tf.Rank.R4>([1, side, side, 16]));
const regions = {
  boxes: tf.tensor3d([4, 4, 30, 40, 32, 8, 60, 30], [1, 2, 4]),
  valid: tf.ones<tf.Rank.R2>([1, 2], 'bool'),
};
const options = { thingCount: 3, width: 16 };

const [logits, deltas] = runOnRegions(boxHead(options), pyramid, regions.boxes);
const detections = selectDetections(regions, logits, deltas, {
  size: { width: 64, height: 64 },
  scoreThreshold: 0.1,
  maxDetections: 4,
});
console.log(await detections.scores.data());
console.log(detectionMasks(maskHead(options), pyramid, detections).shape); // [1, 4, 28, 28]
