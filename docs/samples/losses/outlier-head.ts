// The loss of an outlier head, and its gradient
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { OUTLIER_LABEL } from '@oodseg/core';
import { outlierHeadLoss } from '@oodseg/losses';

await useBackend();
const logits = tf.zeros<tf.Rank.R4>([1, 1, 2, 2]); // Inlier, outlier
const labels = tf.tensor3d([7, OUTLIER_LABEL], [1, 1, 2], 'int32');

const { value, grad } = tf.valueAndGrad((s: tf.Tensor4D) => outlierHeadLoss(s, labels))(logits);
console.log(await value.array()); // ln 2
console.log(await grad.data()); // −0.25, 0.25, 0.25, −0.25
