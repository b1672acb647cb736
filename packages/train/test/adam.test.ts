import * as tf from '@tensorflow/tfjs-core';
import { jit, useBackend } from '@oodseg/backend';
import { beforeAll, describe, expect, test } from 'vitest';
import { Adam } from '../src/training/adam.js';
import { learningRateAt } from '../src/training/schedule.js';
// Written by `python -m reference.golden.adam`.
import golden from './fixtures/adam.json';

type Values = Record<string, number[]>;

function tensorsOf(values: Values): tf.NamedTensorMap {
  return Object.fromEntries(Object.entries(values).map(([name, data]) => [name, tf.tensor(data)]));
}

function parametersOf(values: Values) {
  return new Map(
    Object.entries(golden.rateScales).map(([name, rateScale]) => [
      name,
      { variable: tf.tidy(() => tf.variable(tf.tensor(values[name]))), rateScale },
    ]),
  );
}

describe.each(['cpu', 'onnx'])('Adam on %s', (backend) => {
  beforeAll(() => useBackend(backend));

  test.each(golden.cases)('follows PyTorch with $options', async ({ options, initial, steps }) => {
    const parameters = parametersOf(initial);
    const tensorsBefore = tf.memory().numTensors;
    const adam = new Adam(parameters, options);
    const update = jit(adam.update.bind(adam));
    for (const [index, { rate, gradients, weights }] of steps.entries()) {
      tf.tidy(() => update(tensorsOf(gradients), adam.coefficients(index + 1, rate)));
      for (const [name, expected] of Object.entries(weights)) {
        const actual = await parameters.get(name)!.variable.array();
        expect(actual).toEqual(expected.map((value) => expect.closeTo(value, 5)));
      }
    }
    update.dispose();
    adam.dispose();
    expect(tf.memory().numTensors).toBe(tensorsBefore);
  });

  test('keeps state by name, and leaves a weight without a gradient alone', async () => {
    const parameters = parametersOf({ fresh: [0], pretrained: [0] });
    const adam = new Adam(parameters, golden.cases[0].options);
    adam.update(tensorsOf({ fresh: [1], pretrained: [-1] }), adam.coefficients(1, 0.1));
    adam.update(tensorsOf({ pretrained: [-1], fresh: [1] }), adam.coefficients(2, 0.1));
    adam.update(tensorsOf({ fresh: [1] }), adam.coefficients(3, 0.1));
    expect(await parameters.get('fresh')!.variable.array()).toEqual([expect.closeTo(-0.3, 5)]);
    expect(await parameters.get('pretrained')!.variable.array()).toEqual([expect.closeTo(0.05, 5)]);
  });
});

test('the rate rises linearly, then falls along a cosine without reaching 0', () => {
  const rates = (warmupSteps: number, steps: number): number[] =>
    Array.from({ length: steps }, (_, done) =>
      learningRateAt(done + 1, { learningRate: 2, warmupSteps, steps }),
    );
  expect(rates(2, 5)).toEqual([1, 2, 2, 1.5, 0.5].map((rate) => expect.closeTo(rate, 12)));
  expect(rates(0, 1)).toEqual([2]);
});
