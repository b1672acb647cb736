// Gives your own tfjs-layers network an outlier head, trains both with `fit`, saves and reloads.
import { mkdir, mkdtemp } from 'node:fs/promises';
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { useBackend } from '@oodseg/backend';
import { SCENE_CLASSES } from '@oodseg/datasets';
import { outlierHead } from '@oodseg/heads';
import { classTargets, crossEntropyFitLoss, outlierTargets } from '@oodseg/losses';
import { load, save } from './files.js';
import { measure } from './measure.js';
import { myNetwork } from './network.js';
import { testScenes, trainingSet } from './scenes.js';

console.log(`Backend: ${await useBackend('auto')}`);
const classCount = SCENE_CLASSES.length;

// 1. A second head on your network's features.
const network = myNetwork(classCount);
const features = network.getLayer('features').output as tfl.SymbolicTensor;
const outputs = [...network.outputs, outlierHead(features)];
const model = tfl.model({ inputs: network.inputs, outputs });

// 2. A loss for each head. They skip unlabelled pixels, and resize the logits to the labels.
const loss = [crossEntropyFitLoss(), crossEntropyFitLoss({ weight: 0.2 })];
model.compile({ optimizer: tf.train.adam(0.005), loss });

// 3. The class head learns from inliers, and the outlier head from pasted negatives too.
const { images, labels } = await trainingSet(256);
const targets = [classTargets(labels, { classCount }), outlierTargets(labels)];
const onEpochEnd = (epoch: number, logs?: tfl.Logs): void =>
  console.log(`Epoch ${epoch + 1}: loss ${logs?.loss.toFixed(3)}`);
await model.fit(images, targets, {
  epochs: 8,
  batchSize: 8,
  shuffle: false,
  callbacks: { onEpochEnd },
});

// 4. It is still an ordinary layers model.
await mkdir('runs', { recursive: true });
const dir = await mkdtemp('runs/custom-');
await save(model, dir);
const scenes = testScenes(16);
console.log(`Trained: ${await measure(model, scenes, classCount)}`);
console.log(`Reloaded from ${dir}: ${await measure(await load(dir), scenes, classCount)}`);
