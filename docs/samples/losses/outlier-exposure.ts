// Three ways to punish confident class logits on outliers
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { OUTLIER_LABEL } from '@oodseg/core';
import { energyMarginLoss, outlierDensityLoss, uniformKlLoss } from '@oodseg/losses';

await useBackend();
const labels = tf.tensor3d([0, OUTLIER_LABEL], [1, 1, 2], 'int32');
const fooled = tf.tensor4d([12, 0, 12, 0], [1, 1, 2, 2]); // Sure of class 0 on both pixels
const wary = tf.tensor4d([12, 0, 0, 0], [1, 1, 2, 2]);

for (const loss of [uniformKlLoss, energyMarginLoss, outlierDensityLoss]) {
  console.log(await loss(fooled, labels).array(), '>', await loss(wary, labels).array());
}
