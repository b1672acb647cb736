// Cross-entropy that skips outliers and ignored pixels
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { IGNORE_LABEL, OUTLIER_LABEL } from '@oodseg/core';
import { classWeights, crossEntropyLoss } from '@oodseg/losses';

await useBackend();
const logits = tf.zeros<tf.Rank.R4>([1, 2, 2, 3]); // 3 classes
const labels = tf.tensor3d([0, 2, OUTLIER_LABEL, IGNORE_LABEL], [1, 2, 2], 'int32');
console.log(await crossEntropyLoss(logits, labels).array()); // ln 3

const weights = classWeights([700, 200, 100]); // 0.3, 0.8, 0.9 from each class's pixels
console.log(await crossEntropyLoss(logits, labels, { classWeights: weights }).array());
