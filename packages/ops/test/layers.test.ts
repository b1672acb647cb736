import '@tensorflow/tfjs-backend-cpu';
import { AvgPool, BatchNorm, Conv, MaxPool, ResizeLike, type ConvArgs } from '@oodseg/ops';
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { describe, expect, test } from 'vitest';
import { scaledError, seededTensor } from '#testing/gradients';
import { savedAndLoaded } from '#testing/layers-models';
import pytorch from './fixtures/batch-norm.json' with { type: 'json' };

const values = (tensor: unknown): number[] => [...(tensor as tf.Tensor).dataSync()];

function everyLayer(shape: tfl.Shape = [null, null, 2]): tfl.LayersModel {
  const input = tfl.input({ shape });
  const layers = [
    new Conv({ name: 'Stem_1.conv', filters: 4, kernelSize: [3, 5], strides: 2, useBias: true }),
    new BatchNorm({ name: 'norm', relu: true, momentum: 0.3, epsilon: 0.01 }),
    new Conv({ name: 'grouped', filters: 4, kernelSize: 3, dilations: 2, groups: 4, seed: 3 }),
    new MaxPool({ window: 3, strides: 2, padding: [1, 0, 1, 2] }),
    new AvgPool({ window: 4, strides: 1, clipWindow: true }),
  ];
  const small = layers.reduce((x, layer) => layer.apply(x) as tfl.SymbolicTensor, input);
  const outputs = new ResizeLike().apply([small, input]) as tfl.SymbolicTensor;
  return tfl.model({ inputs: input, outputs });
}

describe('a model of every layer', () => {
  const x = seededTensor([2, 9, 22, 2], 1);

  test('declares the shapes that it computes', () => {
    let y = x;
    for (const layer of everyLayer([9, 22, 2]).layers.slice(1, -1)) {
      y = layer.apply(y) as tf.Tensor;
      expect(y.shape.slice(1)).toEqual(layer.outputShape.slice(1));
    }
    expect(everyLayer().outputShape).toEqual([null, null, null, 4]);
  });

  test('names its weights the same every time', () => {
    everyLayer();
    expect(everyLayer().weights.map((weight) => weight.originalName)).toEqual([
      ...['Stem_1.conv/kernel', 'Stem_1.conv/bias', 'norm/gamma', 'norm/beta', 'grouped/kernel'],
      ...['norm/moving_mean', 'norm/moving_variance'],
    ]);
  });

  test('learns under fit, and is the same after saving and loading', async () => {
    const model = everyLayer();
    model.compile({ optimizer: tf.train.adam(0.05), loss: 'meanSquaredError' });
    const { history } = await model.fit(x, tf.ones([2, 9, 22, 4]), { epochs: 10, verbose: 0 });
    expect(history.loss[9]).toBeLessThan((history.loss[0] as number) / 2);
    const loaded = await savedAndLoaded(model);
    for (const training of [false, true, false]) {
      expect(values(loaded.apply(x, { training }))).toEqual(values(model.apply(x, { training })));
    }
  });

  test('leaks nothing', () => {
    const before = tf.memory().numTensors;
    const model = everyLayer();
    tf.dispose([model.predict(x), model.apply(x, { training: true }) as tf.Tensor]);
    model.dispose();
    expect(tf.memory().numTensors).toBe(before);
  });
});

describe('Conv', () => {
  function kernel(args: Partial<ConvArgs>): tf.Tensor {
    const layer = new Conv({ name: 'conv', filters: 200, kernelSize: 3, ...args });
    layer.apply(tfl.input({ shape: [null, null, 50] }));
    return layer.getWeights()[0];
  }

  test('starts Kaiming normal', () => {
    const standard = tf.div(kernel({}), Math.sqrt(2 / (3 * 3 * 50)));
    const moment = (order: number): number => values(tf.mean(tf.pow(standard, order)))[0];
    expect(Math.abs(moment(1))).toBeLessThan(0.01);
    expect(Math.abs(moment(2) - 1)).toBeLessThan(0.03);
    expect(Math.abs(moment(4) - 3)).toBeLessThan(0.2);
  });

  test('starts from its seed and name, or from zero when asked', () => {
    const head = (args: Partial<ConvArgs>): number[] => values(kernel(args)).slice(0, 4);
    expect(head({ seed: 1 })).toEqual(head({ seed: 1 }));
    expect(head({ seed: 2 })).not.toEqual(head({ seed: 1 }));
    expect(head({ seed: 1, name: 'other' })).not.toEqual(head({ seed: 1 }));
    expect(head({ initialize: false })).toEqual([0, 0, 0, 0]);
  });

  test('refuses groups that do not divide its channels', () => {
    expect(() => kernel({ groups: 4 })).toThrow(/conv: .* multiples of groups/);
  });
});

describe('BatchNorm', () => {
  const batch = (seed: number): tf.Tensor => tf.add(tf.mul(seededTensor([2, 2, 3, 3], seed), 3), 1);
  const statistics = (layer: tfl.layers.Layer): number[][] =>
    layer.getWeights().slice(2).map(values);
  const UNMOVED = [Array(3).fill(0), Array(3).fill(1)];

  test("moves its statistics as PyTorch's does", () => {
    const layer = new BatchNorm();
    for (const step of [0, 1, 2]) layer.apply(batch(step), { training: true });
    const output = layer.apply(seededTensor([2, 2, 3, 3], 3));
    const [mean, variance] = statistics(layer);
    expect(scaledError(mean, pytorch.mean)).toBeLessThan(1e-6);
    expect(scaledError(variance, pytorch.variance)).toBeLessThan(1e-6);
    expect(scaledError(values(output), pytorch.output)).toBeLessThan(1e-6);
  });

  test('has usable statistics after 200 steps', () => {
    const layer = new BatchNorm();
    const farOff = (seed: number): tf.Tensor =>
      tf.add(tf.mul(seededTensor([4, 16, 16, 1], seed), 0.05), 100);
    for (let step = 0; step < 200; step++) layer.apply(farOff(step), { training: true });
    const x = farOff(200);
    const error = scaledError(values(layer.apply(x)), values(layer.apply(x, { training: true })));
    expect(error).toBeLessThan(0.1);
  });

  test.each(['argument', 'layer', 'model', 'saved model'])(
    'frozen through its %s, it uses its statistics and leaves them alone',
    async (way) => {
      const layer = new BatchNorm({ inputShape: [2, 3, 3], trainable: way !== 'argument' });
      let model: tfl.LayersModel = tfl.sequential({ layers: [layer] });
      if (way === 'model') model.trainable = false;
      else if (way !== 'argument') layer.trainable = false;
      if (way === 'saved model') model = await savedAndLoaded(model);
      const output = model.apply(batch(0), { training: true });
      expect(statistics(model.layers[0])).toEqual(UNMOVED);
      expect(values(output)).toEqual(values(model.predict(batch(0))));
    },
  );

  test('does not learn a variance of zero from a single value', () => {
    const layer = new BatchNorm();
    const x = seededTensor([1, 1, 1, 3], 1);
    expect(scaledError(values(layer.apply(x, { training: true })), values(x))).toBeLessThan(1e-4);
    expect(statistics(layer)).toEqual(UNMOVED);
  });
});
