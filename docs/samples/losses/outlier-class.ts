// Outliers as one more class, or as no class at all
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { OUTLIER_LABEL } from '@oodseg/core';
import { multiLabelLoss, outlierClassLoss } from '@oodseg/losses';

await useBackend();
const labels = tf.tensor3d([1, OUTLIER_LABEL], [1, 1, 2], 'int32');

const withOutlierClass = tf.zeros<tf.Rank.R4>([1, 1, 2, 3]); // 2 classes, then outlier
console.log(await outlierClassLoss(withOutlierClass, labels).array()); // ln 3

const sigmoidLogits = tf.zeros<tf.Rank.R4>([1, 1, 2, 2]);
console.log(await multiLabelLoss(sigmoidLogits, labels).array()); // 2·ln 2
