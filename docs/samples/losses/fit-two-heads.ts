// Train a class head and an outlier head with model.fit
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { useBackend } from '@oodseg/backend';
import { OUTLIER_LABEL } from '@oodseg/core';
import { classHead, outlierHead } from '@oodseg/heads';
import { classTargets, crossEntropyFitLoss, outlierTargets } from '@oodseg/losses';

await useBackend();
const classCount = 3;
const features = tfl.input({ shape: [null, null, 8] });
const outputs = [classHead(features, { classCount }), outlierHead(features)];
const model = tfl.model({ inputs: features, outputs });
model.compile({
  optimizer: 'adam',
  loss: [crossEntropyFitLoss(), crossEntropyFitLoss({ weight: 0.2 })],
});

const labels = tf.tensor3d([0, 1, 2, OUTLIER_LABEL], [1, 2, 2], 'int32');
const targets = [classTargets(labels, { classCount }), outlierTargets(labels)];
const { history } = await model.fit(tf.randomNormal([1, 2, 2, 8]), targets, { epochs: 2 });
console.log(history.loss);
