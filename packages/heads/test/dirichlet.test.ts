import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { concentrations, dirichletEntropyScore, dirichletHead, ilviLayer } from '@oodseg/heads';
import { dirichletProbabilities, dirichletStrength, dirichletStrengthScore } from '@oodseg/heads';
import { seededTensor } from '#testing/gradients';
import { savedAndLoaded } from '#testing/layers-models';

const { expectArraysClose } = tf.test_util;
const pixel = (values: number[]) => tf.tensor4d(values, [1, 1, 1, values.length]);
const scalar = (value: tf.Tensor) => value.dataSync()[0];

test('worked examples', () => {
  const logits = pixel([2, 0, -1]);
  expectArraysClose(concentrations(logits).dataSync(), [8.334858, 1.999001, 1.367744], 2e-6);
  expectArraysClose(
    concentrations(logits, 'softplus').dataSync(),
    [3.126928, 1.693147, 1.313262],
    2e-6,
  );
  const alpha = pixel([5, 2, 1]);
  expect([...dirichletProbabilities(alpha).dataSync()]).toEqual([0.625, 0.25, 0.125]);
  expect([dirichletStrength(alpha), dirichletStrengthScore(alpha)].map(scalar)).toEqual([
    0.625, 0.375,
  ]);
  expect(scalar(dirichletEntropyScore(alpha)) * Math.log(3)).toBeCloseTo(0.900256, 5);
});

test.each(['bounded', 'softplus'] as const)(
  '%s scores lie from 0 to 1 for any logits',
  (activation) => {
    const logit = fc.float({ min: Math.fround(-1e30), max: Math.fround(1e30), noNaN: true });
    const property = fc.property(fc.array(logit, { minLength: 1, maxLength: 19 }), (values) => {
      const alpha = concentrations(pixel(values), activation);
      for (const score of [dirichletStrengthScore(alpha), dirichletEntropyScore(alpha)].map(
        scalar,
      )) {
        expect(Math.abs(score - 0.5)).toBeLessThan(0.5 + 1e-6);
      }
    });
    fc.assert(property, { seed: 1 });
  },
);

describe('a Dirichlet head behind an ILVI layer', () => {
  const images = seededTensor([2, 8, 12, 3], 1);
  function build(): tfl.LayersModel {
    const input = tfl.input({ shape: [null, null, 3] });
    const { latent, kl } = ilviLayer(input, { filters: 16, seed: 3 });
    const { classLogits, alpha } = dirichletHead(latent, { classCount: 4, activation: 'softplus' });
    return tfl.model({ inputs: input, outputs: [latent, kl, classLogits, alpha] });
  }
  const run = (model: tfl.LayersModel, kwargs = {}) => model.call(images, kwargs) as tf.Tensor4D[];
  const seeded = (seed: number) => ({ seed: tf.scalar(seed, 'int32') });
  const partOf = (model: tfl.LayersModel, name: string) =>
    model.getLayer(name).apply(images) as tf.Tensor;

  test('gives μ without a seed, and with one normal noise of the predicted variance', () => {
    const model = build();
    const [mean, logVariance] = [partOf(model, 'ilvi.mean'), partOf(model, 'ilvi.log_variance')];
    expect(run(model)[0].dataSync()).toEqual(mean.dataSync());
    expect(scalar(tf.mean(logVariance))).toBeCloseTo(-4, 0);

    const [first, again, other] = [1, 1, 2].map((seed) => run(model, seeded(seed))[0]);
    expect(again.dataSync()).toEqual(first.dataSync());
    expect(other.dataSync()).not.toEqual(first.dataSync());
    const noise = tf.moments(tf.div(tf.sub(first, mean), tf.exp(tf.div(logVariance, 2))));
    expectArraysClose([noise.mean, noise.variance].map(scalar), [0, 1], 0.08);
  });

  test('draws new noise in every step of model.fit', async () => {
    const { inputs, outputs } = build();
    const model = tfl.model({ inputs, outputs: outputs[0] });
    model.compile({ optimizer: tf.train.sgd(0), loss: 'meanSquaredError' });
    const mean = model.predict(images) as tf.Tensor;
    const { history } = await model.fit(images, mean, { epochs: 3, verbose: 0, shuffle: false });
    expect(new Set([0, ...history.loss]).size).toBe(4);
  });

  test("gives each image's KL, with the log-variance clamped", () => {
    const model = build();
    const set = (name: string, bias: number) =>
      model.getLayer(name).setWeights([tf.zeros([1, 1, 3, 16]), tf.fill([16], bias)]);
    set('ilvi.mean', 1);
    set('ilvi.log_variance', Math.log(0.25));
    expectArraysClose(run(model)[1].arraySync(), [[0.818147], [0.818147]], 1e-5);
    set('ilvi.log_variance', 500);
    expect(scalar(run(model)[1])).toBeCloseTo((Math.exp(10) - 10) / 2, 0);
    expect(run(model, seeded(1))[0].dataSync().every(Number.isFinite)).toBe(true);
  });

  test('survives saving and loading, and leaks nothing', async () => {
    const model = build();
    const loaded = await savedAndLoaded(model);
    const kwargs = seeded(4);
    const before = tf.memory().numTensors;
    const [ours, theirs] = [run(model, kwargs), run(loaded, kwargs)];
    expect(tf.memory().numTensors).toBe(before + 8);
    expect(theirs.map((map) => map.dataSync())).toEqual(ours.map((map) => map.dataSync()));
    expect(theirs[3].dataSync()).toEqual(concentrations(theirs[2], 'softplus').dataSync());
  });
});
