import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { expect, test } from 'vitest';
import { IGNORE_LABEL, OUTLIER_LABEL, Random } from '@oodseg/core';
import { classHead, outlierHead } from '@oodseg/heads';
import {
  auxiliaryLoss,
  classTargets,
  crossEntropyFitLoss,
  crossEntropyLoss,
  energyMarginLoss,
  labelFitLoss,
  labelTargets,
  multiLabelLoss,
  outlierHeadLoss,
  outlierTargets,
  uniformKlFitLoss,
  uniformKlLoss,
  uniformTargets,
} from '@oodseg/losses';

const KINDS = [0, 1, 2, OUTLIER_LABEL, IGNORE_LABEL];
const classCount = 3;
const random = new Random(1);
const kinds = Array.from({ length: 4 * 6 * 10 }, () => random.integer(KINDS.length));
const labels = tf.tensor3d(
  kinds.map((kind) => KINDS[kind]),
  [4, 6, 10],
  'int32',
);
const scalar = (loss: tf.Scalar) => loss.dataSync()[0];

test('adapters on encoded targets give the weighted losses on labels', () => {
  const logits = tf.randomNormal<tf.Rank.R4>([4, 3, 5, 3], 0, 2, 'float32', 1);
  const pair = tf.slice(logits, 0, [4, 3, 5, 2]);
  const classWeights = [1, 3, 0.5];
  const weight = 0.3;
  const adapted = crossEntropyFitLoss({ weight });
  const weighted = crossEntropyFitLoss({ weight, classWeights });
  const pairs = [
    [adapted(classTargets(labels, { classCount }), logits), crossEntropyLoss(logits, labels)],
    [
      weighted(classTargets(labels, { classCount }), logits),
      crossEntropyLoss(logits, labels, { classWeights }),
    ],
    [
      adapted(classTargets(labels, { classCount, stride: 2 }), logits),
      auxiliaryLoss([logits], labels, { strides: [2] }),
    ],
    [
      labelFitLoss(energyMarginLoss, { weight })(labelTargets(labels, { channels: 3 }), logits),
      energyMarginLoss(logits, labels),
    ],
    [adapted(outlierTargets(labels), pair), outlierHeadLoss(pair, labels)],
    [
      uniformKlFitLoss({ weight })(uniformTargets(labels, { classCount }), logits),
      uniformKlLoss(logits, labels),
    ],
  ];
  for (const [actual, plain] of pairs) {
    expect(scalar(actual)).toBeCloseTo(weight * scalar(plain), 5);
  }
});

test('class, outlier and multi-label heads learn under model.fit', async () => {
  const channels = KINDS.length;
  const features = tf.reshape(tf.cast(tf.oneHot(kinds, channels), 'float32'), [4, 6, 10, channels]);
  const input = tfl.input({ shape: [null, null, channels] });
  const model = tfl.model({
    inputs: input,
    outputs: [
      classHead(input, { classCount }),
      outlierHead(input),
      tfl.layers
        .dense({ units: classCount, kernelInitializer: 'zeros' })
        .apply(input) as tfl.SymbolicTensor,
    ],
  });
  model.compile({
    optimizer: tf.train.adam(0.1),
    loss: [
      crossEntropyFitLoss({ weight: 0.6 }),
      crossEntropyFitLoss({ weight: 0.2 }),
      labelFitLoss(multiLabelLoss),
    ],
  });
  const targets = [
    classTargets(labels, { classCount }),
    outlierTargets(labels),
    labelTargets(labels, { channels: classCount }),
  ];
  await model.fit(features, targets, { epochs: 60, verbose: 0, shuffle: false });

  const [classLogits, outlierLogits, multiLogits] = model.predict(features) as tf.Tensor4D[];
  expect(scalar(crossEntropyLoss(classLogits, labels))).toBeLessThan(0.02);
  expect(scalar(outlierHeadLoss(outlierLogits, labels))).toBeLessThan(0.02);
  expect(scalar(multiLabelLoss(multiLogits, labels))).toBeLessThan(0.1);
});
