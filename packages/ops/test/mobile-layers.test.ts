import '@tensorflow/tfjs-backend-cpu';
import { activate, Activation, DepthwiseConv, SqueezeExcite } from '@oodseg/ops';
import type { ActivationName } from '@oodseg/ops';
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { expect, test } from 'vitest';
import { scaledError, seededTensor } from '#testing/gradients';
import { savedAndLoaded } from '#testing/layers-models';

const hardSigmoid = (x: number) => Math.min(Math.max(x + 3, 0), 6) / 6;
const FORMULAS: Record<ActivationName, (x: number) => number> = {
  relu: (x) => Math.max(x, 0),
  'leaky-relu': (x) => Math.max(x, 0.01 * x),
  'hard-sigmoid': hardSigmoid,
  'hard-swish': (x) => x * hardSigmoid(x),
  sigmoid: (x) => 1 / (1 + Math.exp(-x)),
  silu: (x) => x / (1 + Math.exp(-x)),
};
const NAMES = Object.keys(FORMULAS) as ActivationName[];

test.for(NAMES)('%s has the value and slope of its formula, and leaks nothing', (name) => {
  const points = [-100, -3.001, -2.999, -1.5, -0.001, 0.001, 1, 2.999, 3.001, 100];
  const formula = FORMULAS[name];
  const slopes = points.map((at) => (formula(at + 1e-6) - formula(at - 1e-6)) / 2e-6);
  const x = tf.tensor(points);
  const before = tf.memory().numTensors;
  const [y, dx] = [activate(x, name), tf.grad((input) => activate(input, name))(x)];
  expect(tf.memory().numTensors).toBe(before + 2);
  expect(scaledError(y.dataSync(), points.map(formula))).toBeLessThan(1e-7);
  expect(scaledError(dx.dataSync(), slopes)).toBeLessThan(1e-6);
});

test('an unknown activation lists the known ones', () => {
  expect(() => new Activation({ activation: 'swish' as ActivationName })).toThrow(
    /silu.*not swish/,
  );
});

test('a depthwise filter dilated beyond the map uses its centre alone', () => {
  const layer = new DepthwiseConv({ kernelSize: 3, dilations: [6, 21] });
  const x = seededTensor([2, 4, 5, 3], 1);
  const y = layer.apply(x) as tf.Tensor;
  const centre = tf.slice(layer.getWeights()[0], [1, 1], [1, 1]);
  expect(scaledError(y.dataSync(), tf.mul(x, centre).dataSync())).toBeLessThan(1e-6);
});

test('the layers take any size, and survive saving and loading', async () => {
  const inputs = tfl.input({ shape: [null, null, 4] });
  const outputs = [
    new DepthwiseConv({ kernelSize: 5, strides: 2, dilations: [1, 2], seed: 3 }),
    new SqueezeExcite({ squeezed: 2, activation: 'silu', gate: 'hard-sigmoid' }),
    ...NAMES.toReversed().map((activation) => new Activation({ activation })),
  ].reduce((x, layer) => layer.apply(x) as tfl.SymbolicTensor, inputs);
  const model = tfl.model({ inputs, outputs });
  const x = seededTensor([2, 7, 10, 4], 1);
  const [y, again] = [model, await savedAndLoaded(model)].map(
    (each) => each.predict(x) as tf.Tensor,
  );
  expect(model.outputShape).toEqual([null, null, null, 4]);
  expect(y.shape).toEqual([2, 4, 5, 4]);
  expect(again.dataSync()).toEqual(y.dataSync());
});
