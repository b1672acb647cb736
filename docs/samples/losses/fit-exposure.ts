// Outlier exposure as a loss for model.compile
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { OUTLIER_LABEL } from '@oodseg/core';
import { uniformKlFitLoss, uniformTargets } from '@oodseg/losses';

await useBackend();
const labels = tf.tensor3d([0, OUTLIER_LABEL], [1, 1, 2], 'int32');
const targets = uniformTargets(labels, { classCount: 2 });
console.log(await targets.data()); // 0, 0, 0.5, 0.5

const loss = uniformKlFitLoss({ weight: 0.2 }); // model.compile({ optimizer, loss })
const logits = tf.tensor4d([5, 0, 5, 0], [1, 1, 2, 2]);
console.log(await loss(targets, logits).array());
