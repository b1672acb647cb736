import { readFileSync } from 'node:fs';
import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { IGNORE_LABEL, InputError, OUTLIER_LABEL } from '@oodseg/core';
import { auxiliaryLoss, crossEntropyLoss, outlierHeadLoss, uniformKlLoss } from '@oodseg/losses';
import { confidenceLoss, energyMarginLoss, hintedCrossEntropyLoss } from '@oodseg/losses';
import { multiLabelLoss, outlierAuxiliaryLoss, outlierClassLoss } from '@oodseg/losses';
import { outlierDensityLoss } from '@oodseg/losses';

interface Stored<Shape> {
  shape: Shape;
  data: number[];
}
type StoredMap = Stored<[number, number, number, number]>;
type Loss = (logits: tf.Tensor4D[], labels: tf.Tensor3D) => tf.Scalar;

// Written by `python -m reference.golden.losses`.
const golden: {
  labels: Stored<[number, number, number]>;
  classWeights: number[];
  cases: Record<string, { logits: StoredMap[]; value: number; gradients: StoredMap[] }>;
} = JSON.parse(readFileSync(new URL('fixtures/losses.json', import.meta.url), 'utf8'));

const LOSSES: Record<string, Loss> = {
  crossEntropy: ([logits], labels) => crossEntropyLoss(logits, labels),
  weightedCrossEntropy: ([logits], labels) =>
    crossEntropyLoss(logits, labels, { classWeights: golden.classWeights }),
  outlierHead: ([logits], labels) => outlierHeadLoss(logits, labels),
  uniformKl: ([logits], labels) => uniformKlLoss(logits, labels),
  auxiliary: (logits, labels) => auxiliaryLoss(logits, labels, { strides: [8, 4, 2] }),
  auxiliaryRoundedDown: (logits, labels) => auxiliaryLoss(logits, labels, { strides: [6, 4] }),
  outlierClass: ([logits], labels) => outlierClassLoss(logits, labels),
  outlierClassAuxiliary: (logits, labels) =>
    auxiliaryLoss(logits, labels, { strides: [8, 4], outlierClass: true }),
  outlierAuxiliary: (logits, labels) => outlierAuxiliaryLoss(logits, labels, { strides: [8, 4] }),
  multiLabel: ([logits], labels) => multiLabelLoss(logits, labels),
  confidence: ([logit], labels) => confidenceLoss(logit, labels),
  hintedCrossEntropy: ([logits, logit], labels) => hintedCrossEntropyLoss(logits, logit, labels),
  outlierDensity: ([logits], labels) => outlierDensityLoss(logits, labels),
  energyMargin: ([logits], labels) => energyMarginLoss(logits, labels),
  nearEnergyMargin: ([logits], labels) =>
    energyMarginLoss(logits, labels, { inlierMargin: -3, outlierMargin: -2 }),
};

function differentiate(loss: Loss, logits: tf.Tensor4D[], labels: tf.Tensor3D) {
  const { value, grads } = tf.valueAndGrads((...maps) => loss(maps as tf.Tensor4D[], labels))(
    logits,
  );
  const result = { value: value.dataSync()[0], gradients: grads.map((g) => [...g.dataSync()]) };
  tf.dispose([value, grads]);
  return result;
}

const labelsOf = (rows: number[][]) => tf.tensor3d([rows], undefined, 'int32');
const scalar = (loss: tf.Scalar) => loss.dataSync()[0];

describe.each(Object.entries(LOSSES))('%s', (name, loss) => {
  const expected = golden.cases[name];
  const logits = expected.logits.map(({ data, shape }) => tf.tensor4d(data, shape));
  const labels = tf.tensor3d(golden.labels.data, golden.labels.shape, 'int32');

  test('matches PyTorch in value and gradient', () => {
    const { value, gradients } = differentiate(loss, logits, labels);
    expect(value).toBeCloseTo(expected.value, 5);
    gradients.forEach((gradient, level) =>
      tf.test_util.expectArraysClose(gradient, expected.gradients[level].data, 1e-7),
    );
  });

  test('is 0 with zero gradients when every pixel is ignored', () => {
    const ignored = tf.fill(labels.shape, IGNORE_LABEL, 'int32') as tf.Tensor3D;
    const { value, gradients } = differentiate(loss, logits, ignored);
    expect(value).toBe(0);
    expect(gradients.flat().every((entry) => entry === 0)).toBe(true);
  });

  test('stays finite on extreme logits, and grows in step with them', () => {
    const [large, huge] = [1e12, 1e28].map((factor) =>
      differentiate(
        loss,
        logits.map((map) => tf.mul(map, factor)),
        labels,
      ),
    );
    expect(huge.value / large.value / 1e16).toBeCloseTo(1, 4);
    expect(huge.gradients.flat().every(Number.isFinite)).toBe(true);
  });

  test('leaks no tensor and leaves its inputs alive', () => {
    const before = tf.memory().numTensors;
    differentiate(loss, logits, labels);
    loss(logits, labels).dispose();
    expect(tf.memory().numTensors).toBe(before);
  });

  test('refuses float labels and another batch size', () => {
    expect(() => loss(logits, tf.cast(labels, 'float32'))).toThrow(/int32 labels/);
    expect(() => loss(logits, tf.slice(labels, 0, 1))).toThrow(InputError);
  });
});

describe('worked values for the logits 2, 0, −1', () => {
  const logits = tf.tensor4d([2, 0, -1], [1, 1, 1, 3]);
  const window = (rows: number[][]) =>
    scalar(auxiliaryLoss([logits], labelsOf(rows), { strides: [2] }));

  test('cross-entropy and KL from uniform', () => {
    expect(scalar(crossEntropyLoss(logits, labelsOf([[0]])))).toBeCloseTo(0.169846, 5);
    expect(scalar(uniformKlLoss(logits, labelsOf([[OUTLIER_LABEL]])))).toBeCloseTo(0.7379, 5);
  });

  test('multi-label, as an inlier and as an outlier', () => {
    expect(scalar(multiLabelLoss(logits, labelsOf([[0]])))).toBeCloseTo(1.133337, 5);
    expect(scalar(multiLabelLoss(logits, labelsOf([[OUTLIER_LABEL]])))).toBeCloseTo(3.133337, 5);
  });

  test('a confidence of 0.8, with the hint and without', () => {
    const [logit, labels] = [tf.tensor4d([Math.log(4)], [1, 1, 1, 1]), labelsOf([[0]])];
    const hinted = (hint?: 0 | tf.Scalar) =>
      scalar(hintedCrossEntropyLoss(logits, logit, labels, { hint }));
    expect(hinted()).toBeCloseTo(0.13349, 5);
    expect(hinted(tf.scalar(1))).toBeCloseTo(0.13349, 5);
    expect(hinted(0)).toBeCloseTo(0.169846, 5);
    expect(scalar(confidenceLoss(logit, labels))).toBeCloseTo(-Math.log(0.8), 5);
  });

  test('the terms made of their logsumexp, 2.169846', () => {
    const [outlier, both] = [labelsOf([[OUTLIER_LABEL]]), labelsOf([[0, OUTLIER_LABEL]])];
    expect(scalar(outlierDensityLoss(logits, outlier))).toBeCloseTo(2.169846 - 1 / 3, 5);
    expect(scalar(energyMarginLoss(logits, both))).toBeCloseTo((12 - 2.169846) ** 2, 3);
    expect(scalar(energyMarginLoss(logits, outlier, { outlierMargin: 0 }))).toBeCloseTo(
      2.169846 ** 2,
      4,
    );
  });

  test('with the last logit as the outlier class, an outlier weighs a twentieth', () => {
    const loss = scalar(outlierClassLoss(logits, labelsOf([[0, OUTLIER_LABEL, 2]])));
    expect(loss).toBeCloseTo((0.169846 + 0.05 * 3.169846) / 1.05, 5);
  });

  test('an auxiliary window counts only if more than half of it is labelled', () => {
    const ignored = [IGNORE_LABEL, IGNORE_LABEL];
    expect(
      window([
        [0, 0],
        [1, IGNORE_LABEL],
      ]),
    ).toBeCloseTo(0.836513, 5);
    expect(window([[0, 0], ignored])).toBe(0);
    expect(
      window([
        [0, 0],
        [OUTLIER_LABEL, OUTLIER_LABEL],
      ]),
    ).toBe(0);
  });

  test('without outliers, KL is 0 and the outlier head still learns from inliers', () => {
    const labels = labelsOf([[0, 2]]);
    expect(differentiate(LOSSES.uniformKl, [logits], labels)).toEqual({
      value: 0,
      gradients: [[0, 0, 0].map(() => expect.closeTo(0, 12))],
    });
    const head = tf.tensor4d([2, 0], [1, 1, 1, 2]);
    expect(scalar(outlierHeadLoss(head, labels))).toBeCloseTo(Math.log1p(Math.exp(-2)), 6);
  });
});

test.each([
  ['uniformKl', 0],
  ['outlierDensity', 0],
  ['crossEntropy', OUTLIER_LABEL],
  ['auxiliary', OUTLIER_LABEL],
  ['confidence', OUTLIER_LABEL],
  ['hintedCrossEntropy', OUTLIER_LABEL],
])('%s is 0 with zero gradients when every label is %d', (name, label) => {
  const logits = golden.cases[name].logits.map(({ data, shape }) => tf.tensor4d(data, shape));
  const labels = tf.fill(golden.labels.shape, label, 'int32') as tf.Tensor3D;
  const { value, gradients } = differentiate(LOSSES[name], logits, labels);
  expect(value).toBe(0);
  expect(gradients.flat().every((entry) => entry === 0)).toBe(true);
});

test('the auxiliary loss agrees with a count by hand at any size and stride', () => {
  const side = fc.integer({ min: 1, max: 12 });
  const label = fc.constantFrom(0, 1, 2, 0, OUTLIER_LABEL, IGNORE_LABEL);
  const pixels = fc.array(label, { minLength: 144, maxLength: 144 });
  const property = fc.property(side, side, side, pixels, (height, width, stride, all) => {
    const [rows, columns] = [height, width].map((length) => Math.ceil(length / stride));
    const data = all.slice(0, height * width);
    const logits = tf.randomNormal<tf.Rank.R4>([1, rows, columns, 3], 0, 2, 'float32', 1);
    const logP = tf.logSoftmax(logits).dataSync();
    const cells = Array.from({ length: rows * columns }, (): number[] => []);
    data.forEach((value, at) => {
      const cell = Math.floor(at / width / stride) * columns + Math.floor((at % width) / stride);
      if (value < 3) cells[cell].push(-logP[cell * 3 + value]);
    });
    const mean = (values: number[]) => values.reduce((sum, v) => sum + v / values.length, 0);
    const expected = mean(cells.filter((cell) => cell.length > stride ** 2 / 2).map(mean));
    const labels = tf.tensor3d(data, [1, height, width], 'int32');
    expect(scalar(auxiliaryLoss([logits], labels, { strides: [stride] }))).toBeCloseTo(expected, 4);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('mismatched options are refused', () => {
  const labels = tf.zeros<tf.Rank.R3>([1, 8, 8], 'int32');
  const logits = tf.zeros<tf.Rank.R4>([1, 2, 2, 3]);
  expect(() => auxiliaryLoss([logits], labels, { strides: [8] })).toThrow(/at stride 8/);
  expect(() => auxiliaryLoss([logits], labels, { strides: [] })).toThrow(/a stride for each/);
  expect(() => crossEntropyLoss(logits, labels, { classWeights: [1, 1] })).toThrow(/give 3/);
  expect(() => outlierHeadLoss(logits, labels)).toThrow(/3 channels/);
  expect(() => outlierAuxiliaryLoss([logits], labels, { strides: [4] })).toThrow(/3 channels/);
  expect(() => confidenceLoss(logits, labels)).toThrow(/confidence head's 1/);
  expect(() => outlierClassLoss(tf.zeros([1, 2, 2, 1]), labels)).toThrow(/C \+ 1/);
  expect(() => outlierClassLoss(logits, labels, { outlierWeight: -1 })).toThrow(/0 or more/);
  expect(() => energyMarginLoss(logits, labels, { inlierMargin: NaN })).toThrow(/inlierMargin/);
});
