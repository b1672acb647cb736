import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { IGNORE_LABEL, InputError, OUTLIER_LABEL } from '@oodseg/core';
import { dirichletHead, ilviLayer } from '@oodseg/heads';
import { classWeights, crossEntropyLoss, dirichletKl, dirichletLoss } from '@oodseg/losses';
import { dirichletNll, evidentialLoss, ilviFitLoss, ilviLoss } from '@oodseg/losses';
import { labelFitLoss, labelTargets, priorNetworkLoss } from '@oodseg/losses';
import type { DirichletOptions } from '@oodseg/losses';
import { scaledError, seededTensor } from '#testing/gradients';
// Written by `python -m reference.golden.dirichlet`.
import golden from './fixtures/dirichlet.json' with { type: 'json' };

type Loss = (logits: tf.Tensor4D, labels: tf.Tensor3D, options?: DirichletOptions) => tf.Scalar;
type Expected = { value: number[]; gradients: number[][] };

const literalLoss: Loss = (logits, labels, options) =>
  dirichletLoss(logits, labels, { ...options, mode: 'literal' });
const LOSSES: Record<string, Loss> = {
  bounded: dirichletLoss,
  literal: literalLoss,
  prior: priorNetworkLoss,
  evidential: evidentialLoss,
};

const labels = tf.tensor3d(golden.labels, undefined, 'int32');
const logitsOf = (gain: number, shift = 0) =>
  tf.add<tf.Tensor4D>(tf.mul(seededTensor([2, 2, 3, 19], 1), gain), shift);
const pixel = (values: number[]) => tf.tensor4d(values, [1, 1, 1, values.length]);
const labelOf = (label: number) => tf.tensor3d([label], [1, 1, 1], 'int32');
const scalar = (loss: tf.Tensor) => loss.dataSync()[0];

function differentiate(loss: (logits: tf.Tensor4D) => tf.Scalar, logits: tf.Tensor4D) {
  return tf.tidy(() => {
    const { value, grad } = tf.valueAndGrad(loss)(logits);
    return { value: scalar(value), gradient: [...grad.dataSync()] };
  });
}

describe.each(Object.entries(LOSSES))('%s', (name, loss) => {
  test.each(Object.entries(golden.spreads))(
    'matches PyTorch on %s logits',
    (spread, [gain, shift]) => {
      const expected = (golden.cases as Record<string, Expected>)[`${name} ${spread}`];
      const options = spread === 'ordinary' ? { ramp: 0.3, classWeights: golden.classWeights } : {};
      const { value, gradient } = differentiate(
        (s) => loss(s, labels, options),
        logitsOf(gain, shift),
      );
      expect(scaledError([value], expected.value)).toBeLessThan(3e-6);
      const largest = Math.max(...expected.gradients[0].map(Math.abs));
      tf.test_util.expectArraysClose(gradient, expected.gradients[0], 2e-5 * largest);
    },
  );

  test.each([IGNORE_LABEL, OUTLIER_LABEL])('is 0 with zero gradients on labels of %d', (label) => {
    const unseen = tf.fill<tf.Rank.R3>(labels.shape, label, 'int32');
    const { value, gradient } = differentiate((s) => loss(s, unseen), logitsOf(4));
    expect([value, ...gradient].every((entry) => entry === 0)).toBe(true);
  });

  test('stays finite on extreme logits and with one class', () => {
    for (const { value, gradient } of [
      differentiate((s) => loss(s, labels), logitsOf(1e28)),
      differentiate((s) => loss(s, labelOf(0)), pixel([3])),
    ]) {
      expect([value, ...gradient].every(Number.isFinite)).toBe(true);
    }
  });

  test('takes its ramp as a tensor, leaks nothing, and refuses bad options', () => {
    const [logits, ramp] = [logitsOf(4), tf.scalar(0.25)];
    const before = tf.memory().numTensors;
    const value = loss(logits, labels, { ramp });
    expect(tf.memory().numTensors).toBe(before + 1);
    expect(scalar(value)).toBe(scalar(loss(logits, labels, { ramp: 0.25 })));
    expect(() => loss(logits, labels, { ramp: 2 })).toThrow(/ramp is 2/);
    expect(() => loss(logits, labels, { classWeights: [1] })).toThrow(InputError);
    expect(() => loss(logits, tf.cast(labels, 'float32'))).toThrow(InputError);
  });

  test('does not depend on the order of the classes', () => {
    const values = fc.uniqueArray(fc.integer({ min: -60, max: 90 }), {
      minLength: 2,
      maxLength: 8,
    });
    const property = fc.property(values, fc.nat(), (tenths, pick) => {
      const [s, label] = [tenths.map((x) => x / 10), pick % tenths.length];
      const forward = scalar(loss(pixel(s), labelOf(label)));
      const backward = scalar(loss(pixel(s.toReversed()), labelOf(s.length - 1 - label)));
      expect(scaledError([backward], [forward])).toBeLessThan(2e-4);
      if (name !== 'literal') expect(forward).toBeGreaterThan(0);
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

describe('worked examples at α = [5, 2, 1]', () => {
  const bounded = pixel([...[4, 1].map((e) => Math.log((1000 * e) / (1000 - e))), -60]);
  const softplus = pixel([...[4, 1].map((e) => Math.log(Math.expm1(e))), -60]);
  const rampedPart = (loss: Loss, logits: tf.Tensor4D, label: number) =>
    scalar(loss(logits, labelOf(label))) - scalar(loss(logits, labelOf(label), { ramp: 0 }));

  test.each([
    { label: 0, nll: 0.383431, forward: 7.208397, reverse: 43.428443 },
    { label: 1, nll: 0.145954, forward: 2.84604, reverse: 1.023008 },
  ])('with the label $label', ({ label, nll, forward, reverse }) => {
    expect(scalar(literalLoss(bounded, labelOf(label)))).toBeCloseTo(nll, 4);
    expect(3 * rampedPart(dirichletLoss, bounded, label)).toBeCloseTo(forward, 4);
    expect(3 * rampedPart(priorNetworkLoss, bounded, label)).toBeCloseTo(reverse, 4);
  });

  test('of the evidential loss', () => {
    expect(scalar(evidentialLoss(softplus, labelOf(0), { ramp: 0 }))).toBeCloseTo(0.277778, 5);
    expect(rampedPart(evidentialLoss, softplus, 0)).toBeCloseTo(0.265279, 5);
  });

  test('of the gradient of the KL', () => {
    const slope = tf.grad((alpha) => dirichletKl(tf.tensor1d([101, 1, 1]), alpha));
    const expected = [-0.489819, 3.614225, 2.614225];
    tf.test_util.expectArraysClose(slope(tf.tensor1d([5, 2, 1])).dataSync(), expected, 1e-5);
  });
});

test('a uniform target alone rewards strength without bound', () => {
  const alpha = tf.tile(tf.tensor2d([[1], [10], [100], [1000]]), [1, 3]);
  const expected = [-0.693147, -3.189025, -5.511602, -7.816187];
  tf.test_util.expectArraysClose(
    dirichletNll(alpha, tf.fill([3], 1 / 3)).dataSync(),
    expected,
    1e-5,
  );
});

test('with a ramp of 0, all but the evidential loss are cross-entropy', () => {
  const options = { ramp: 0, classWeights: golden.classWeights };
  const expected = scalar(crossEntropyLoss(logitsOf(4), labels, options));
  for (const loss of [dirichletLoss, literalLoss, priorNetworkLoss]) {
    expect(scalar(loss(logitsOf(4), labels, options))).toBeCloseTo(expected, 5);
  }
  expect(() => dirichletLoss(logitsOf(4), labels, { mode: 'exact' as never })).toThrow(
    /bounded, literal/,
  );
});

test('dirichletKl and dirichletNll match torch.distributions, from α = 0.02 to 1000', () => {
  const [a, b] = [tf.tensor2d(golden.a), tf.tensor2d(golden.b)];
  for (const [run, second, expected] of [
    [dirichletKl, b, golden.kl],
    [dirichletNll, tf.div(b, tf.sum(b, 1, true)), golden.nll],
  ] as const) {
    const actual = [run(a, second), ...tf.grads(run)([a, second])].flatMap((t) => [
      ...t.dataSync(),
    ]);
    [expected.value, ...expected.gradients].flat().forEach((wanted, at) => {
      expect(scaledError([actual[at]], [wanted])).toBeLessThan(2e-5);
    });
    expect(() => run(a, tf.ones([4]))).toThrow(InputError);
  }
  expect([...dirichletKl(a, a).dataSync()].every((value) => value === 0)).toBe(true);
});

test('class weights are one minus the share of the pixels, and never all zero', () => {
  expect(classWeights([6, 2, 0])).toEqual([0.25, 0.75, 1]);
  expect([classWeights([5, 0]), classWeights([0, 0])].flat()).toEqual([1, 1, 1, 1]);
  expect(() => classWeights([1, -1])).toThrow(InputError);
});

test('the ILVI loss is the KL from a standard normal', () => {
  expect(scalar(ilviLoss(tf.ones([2, 3]), tf.fill([2, 3], Math.log(0.25))))).toBeCloseTo(
    0.818147,
    5,
  );
  expect(() => ilviLoss(tf.ones([2, 3]), tf.ones([3]))).toThrow(InputError);
});

test('a Dirichlet head behind an ILVI layer trains under model.fit', async () => {
  const input = tfl.input({ shape: [null, null, 3] });
  const { latent, kl } = ilviLayer(input, { filters: 8 });
  const { classLogits } = dirichletHead(latent, { classCount: 3 });
  const model = tfl.model({ inputs: input, outputs: [classLogits, kl] });
  const losses = [labelFitLoss(dirichletLoss), ilviFitLoss({ weight: 0.01 })];
  model.compile({ optimizer: tf.train.adam(0.05), loss: losses });
  const images = seededTensor<tf.Tensor4D>([2, 4, 6, 3], 2);
  const truth = tf.argMax<tf.Tensor3D>(images, 3);
  const targets = [labelTargets(truth, { channels: 3 }), tf.zeros([2, 1])];
  await model.fit(images, targets, { epochs: 60, verbose: 0, shuffle: false });
  const [logits] = model.predict(images) as tf.Tensor[];
  expect(
    scalar(tf.mean(tf.cast(tf.equal(tf.argMax(logits, 3), truth), 'float32'))),
  ).toBeGreaterThan(0.8);
});
