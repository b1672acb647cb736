import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { expect, test } from 'vitest';
import { auxiliaryHeads, classHead, ladderDecoder, outlierHead } from '@oodseg/heads';
import { GridPool } from '../src/grid-pool.js';
import type { LadderOptions } from '@oodseg/heads';
import { savedAndLoaded } from '#testing/layers-models';

const CHANNELS = [3, 4, 5, 6];
const widths = { pyramid: 6, pyramidLevel: 2, blocks: [5, 4, 3] };

function build(options: LadderOptions = { widths }): tfl.LayersModel {
  const inputs = CHANNELS.map((channels) => tfl.input({ shape: [null, null, channels] }));
  const { features, stages } = ladderDecoder(inputs, options);
  const head = { classCount: 7, seed: options.seed };
  const outputs = [
    classHead(features, head),
    outlierHead(features),
    ...auxiliaryHeads(stages, head),
  ];
  return tfl.model({ inputs, outputs });
}

function mapsOf(height: number, width: number): tf.Tensor[] {
  return CHANNELS.map((channels, level) => {
    const [rows, columns] = [height, width].map((side) => Math.ceil(side / (4 << level)));
    return tf.randomNormal([2, rows, columns, channels], 0, 1, 'float32', level + 1);
  });
}

const valuesOf = (tensors: tf.Tensor | tf.Tensor[]) => [tensors].flat().map((t) => t.dataSync());

test.each([
  [350, 525],
  [33, 47],
  [47, 33],
  [1, 1],
])('heads follow the backbone maps of a %i×%i image', (height, width) => {
  const maps = mapsOf(height, width);
  const at = (level: number, channels: number) => [...maps[level].shape.slice(0, 3), channels];
  const shapes = (build().predict(maps) as tf.Tensor[]).map(({ shape }) => shape);
  expect(shapes).toEqual([at(0, 7), at(0, 2), at(3, 7), at(2, 7), at(1, 7)]);
});

test("the default widths are the paper's", () => {
  const model = build({ initialize: false });
  const kernel = (name: string) => model.getLayer(`ladder.${name}.conv`).weights[0].shape;
  expect(kernel('pyramid.levels.0')).toEqual([1, 1, 512, 128]);
  expect(kernel('pyramid.fuse')).toEqual([1, 1, 1024, 512]);
  expect(kernel('blocks.0.lateral')).toEqual([1, 1, 5, 512]);
  expect([0, 1, 2].map((block) => kernel(`blocks.${block}.blend`))).toEqual([
    [3, 3, 512, 256],
    [3, 3, 256, 256],
    [3, 3, 256, 128],
  ]);
  model.dispose();
});

test('the pooling grid keeps cells near square', () => {
  const pool = (rows: number, x: tf.Tensor) => new GridPool({ rows }).apply(x) as tf.Tensor;
  const ramp = tf.reshape(tf.range(0, 10), [1, 2, 5, 1]);
  // Three cells over five columns: [0, 2), [1, 4), [3, 5).
  tf.test_util.expectArraysClose(pool(1, ramp).dataSync(), [3, 4.5, 6]);
  expect(pool(2, tf.zeros([1, 20, 2, 3])).shape).toEqual([1, 2, 1, 3]);
});

test('initial weights depend on the seed alone', () => {
  const weightsOf = (seed: number) => valuesOf(build({ widths, seed }).getWeights());
  expect(weightsOf(1)).toEqual(weightsOf(1));
  expect(weightsOf(1)).not.toEqual(weightsOf(2));
});

test('every weight gets a gradient, and no tensor leaks', () => {
  const maps = mapsOf(40, 72);
  const before = tf.memory().numTensors;
  const model = build();
  tf.tidy(() => {
    const { grads } = tf.variableGrads(() => {
      const outputs = model.apply(maps, { training: true }) as tf.Tensor[];
      return tf.addN(outputs.map((output) => tf.mean<tf.Scalar>(tf.square(output))));
    });
    for (const { name } of model.trainableWeights) {
      expect(tf.max(tf.abs(grads[name])).dataSync()[0], name).toBeGreaterThan(0);
    }
  });
  model.dispose();
  expect(tf.memory().numTensors).toBe(before);
});

test('survives save and loadLayersModel', async () => {
  const model = build();
  const maps = mapsOf(33, 47);
  model.apply(maps, { training: true });
  const loaded = await savedAndLoaded(model);
  expect(valuesOf(loaded.predict(maps))).toEqual(valuesOf(model.predict(maps)));
});

test('refuses widths that do not fit the maps', () => {
  expect(() => build({ widths: { ...widths, blocks: [4] } })).toThrow(/1 entries for 4/);
});
