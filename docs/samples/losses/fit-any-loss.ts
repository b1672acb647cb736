// Train with any loss of logits and labels in model.fit
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { useBackend } from '@oodseg/backend';
import { dirichletLoss, labelFitLoss, labelTargets } from '@oodseg/losses';

await useBackend();
const model = tfl.sequential({
  layers: [tfl.layers.conv2d({ filters: 3, kernelSize: 1, inputShape: [null, null, 8] })],
});
model.compile({ optimizer: 'adam', loss: labelFitLoss(dirichletLoss) });

const labels = tf.tensor3d([0, 1, 2, 2], [1, 2, 2], 'int32');
const targets = labelTargets(labels, { channels: 3 });
console.log(await model.trainOnBatch(tf.randomNormal([1, 2, 2, 8]), targets));
