import '@tensorflow/tfjs-backend-cpu';
import { BACKBONES, createBackbone, setBackboneWeights } from '@oodseg/backbones';
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { describe, expect, test } from 'vitest';
import { seededTensor } from '#testing/gradients';
import { savedAndLoaded } from '#testing/layers-models';
import dinov2 from './fixtures/dinov2.json' with { type: 'json' };
import seededFeatures from './fixtures/seeded-features.json' with { type: 'json' };
import { featureError, seededCheckpoint, type Sampled } from './timm.js';

const timm: Record<string, Sampled[]> = { ...seededFeatures, 'dinov2-small': dinov2.small };

test.each(Object.keys(BACKBONES))("%s gives timm's features, and leaks nothing", (name) => {
  const before = tf.memory().numTensors;
  const backbone = createBackbone(name, { initialize: false });
  setBackboneWeights(backbone, seededCheckpoint(backbone.model.weights), 'seeded');
  expect(backbone.channels).toEqual(timm[name].map(({ shape }) => shape[3]));
  expect(backbone.model.outputShape).toEqual(backbone.channels.map((c) => [null, null, null, c]));
  expect(featureError(backbone.model, timm[name])).toBeLessThan(1e-4);
  backbone.model.dispose();
  expect(tf.memory().numTensors).toBe(before);
});

describe.each(['tiny', 'densenet121', 'mobilenetv3-large'])('%s', (name) => {
  test('takes an image smaller than its stride, and survives saving and loading', async () => {
    const { model } = createBackbone(name, { seed: 1 });
    const loaded = await savedAndLoaded(model);
    const image = seededTensor([1, 3, 10, 3], 1);
    const [maps, loadedMaps] = [model, loaded].map((each) => each.predict(image) as tf.Tensor[]);
    expect(maps[3].shape.slice(0, 3)).toEqual([1, 1, 1]);
    expect(tf.norm(maps[3]).arraySync()).toBeGreaterThan(0);
    expect(loadedMaps.map((map) => map.dataSync())).toEqual(maps.map((map) => map.dataSync()));
  });

  test('starts from its seed', () => {
    const [first, again, other] = [1, 1, 2].map((seed) => {
      const filters = createBackbone(name, { seed }).model.getWeights();
      return filters.filter(({ rank }) => rank === 4).map((filter) => filter.dataSync()[0]);
    });
    expect(again).toEqual(first);
    expect(other.filter((value, at) => value === first[at])).toEqual([]);
  });
});

test("a backbone trains inside a user's model, and is saved with it", async () => {
  const images = tfl.input({ shape: [16, 24, 3] });
  const maps = createBackbone('tiny').model.apply(images) as tfl.SymbolicTensor[];
  const pooled = tfl.layers.globalAveragePooling2d({}).apply(maps[3]);
  const outputs = tfl.layers.dense({ units: 1, kernelInitializer: 'zeros' }).apply(pooled);
  const model = tfl.model({ inputs: images, outputs: outputs as tfl.SymbolicTensor });
  model.compile({ optimizer: tf.train.adam(0.003), loss: 'meanSquaredError' });
  const [x, y] = [seededTensor([4, 16, 24, 3], 1), tf.tensor([[1], [-1], [1], [-1]])];
  const { history } = await model.fit(x, y, { epochs: 8, verbose: 0, shuffle: false });
  expect(history.loss[7]).toBeLessThan(0.5);
  const [ours, loaded] = [model, await savedAndLoaded(model)].map((each) => each.predict(x));
  expect((loaded as tf.Tensor).arraySync()).toEqual((ours as tf.Tensor).arraySync());
});

test('an unknown name lists the known ones', () => {
  expect(() => createBackbone('resnet19')).toThrow(/Unknown backbone "resnet19".*resnet18/);
});
