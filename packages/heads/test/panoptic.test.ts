import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { expect, test } from 'vitest';
import { atrousPyramidPooling, depthDecoder, instanceDecoder } from '@oodseg/heads';
import { semanticDecoder, type BranchOptions, type DepthHeadOptions } from '@oodseg/heads';
import { project, seededTensor } from '#testing/gradients';
import { savedAndLoaded } from '#testing/layers-models';

const CHANNELS = [3, 4, 5, 6];
const inputsOf = () => CHANNELS.map((channels) => tfl.input({ shape: [null, null, channels] }));

function build(options: BranchOptions & DepthHeadOptions = { width: 8 }): tfl.LayersModel {
  const inputs = inputsOf();
  const { features, stages } = semanticDecoder(inputs, options);
  const { centres, offsets } = instanceDecoder(inputs, options);
  const depth = depthDecoder(inputs, options);
  return tfl.model({ inputs, outputs: [centres, offsets, depth, features, ...stages] });
}

function mapsOf(height: number, width: number): tf.Tensor[] {
  return CHANNELS.map((channels, level) => {
    const [rows, columns] = [height, width].map((side) => Math.ceil(side / (4 << level)));
    return seededTensor([2, rows, columns, channels], level);
  });
}

const valuesOf = (tensors: tf.Tensor | tf.Tensor[]) => [tensors].flat().map((t) => t.dataSync());

/** Moves every weight off its start, where the output convolutions are zero. */
function stirred(model: tfl.LayersModel): tfl.LayersModel {
  tf.tidy(() =>
    model.trainableWeights.forEach((weight, index) => {
      const noise = seededTensor(weight.read().shape, index);
      weight.write(tf.add(weight.read(), tf.mul(noise, 0.1)));
    }),
  );
  return model;
}

test.each([
  [350, 525],
  [33, 47],
  [1, 1],
])('the outputs follow the backbone maps of a %i×%i image', (height, width) => {
  const maps = mapsOf(height, width);
  const at = (level: number, channels: number) => [...maps[level].shape.slice(0, 3), channels];
  const shapes = (build({ width: 2 }).predict(maps) as tf.Tensor[]).map(({ shape }) => shape);
  expect(shapes).toEqual([at(0, 1), at(0, 2), at(0, 1), at(0, 2), at(3, 2), at(2, 2), at(1, 2)]);
});

test.each([
  [undefined, [256, 128, 64, 32, 256, 256], [256, 64, 32, 16, 128, 32]],
  [96, [96, 48, 24, 16, 96, 96], [96, 24, 16, 16, 48, 16]],
])("a width of %s scales the paper's widths, down to 16", (width, wide, narrow) => {
  const model = build({ width, initialize: false });
  const parts = ['aspp.fuse', 'blocks.0.lateral', 'blocks.1.lateral', 'blocks.2.lateral'];
  const widthsOf = (branch: string, head: string) =>
    [...parts, 'blocks.2.blend', head].map(
      (part) => model.getLayer(`${branch}.${part}.conv`).weights[0].shape[3],
    );
  expect(widthsOf('semantic', 'head')).toEqual(wide);
  expect(widthsOf('depth', 'head')).toEqual(wide);
  expect(widthsOf('instance', 'offsets.head')).toEqual(narrow);
  const { rate } = model.getLayer('depth.aspp.dropout').getConfig();
  expect(rate).toBe(width ? 3 / 11 : 0.5);
  model.dispose();
});

test.each([
  ['log', Math.log(20)],
  ['metres', 20],
] as const)('a new model sees no centre, and %s depth of 20 m', (unit, start) => {
  const outputs = valuesOf(build({ width: 8, unit }).predict(mapsOf(33, 47)));
  const distinct = outputs.slice(0, 3).map((values) => [...new Set(values)]);
  expect(distinct).toEqual([[0], [0], [Math.fround(start)]]);
});

test('taps of ASPP that a small crop never trains add nothing on a larger image', () => {
  const input = tfl.input({ shape: [null, null, 3] });
  const model = tfl.model({ inputs: input, outputs: atrousPyramidPooling(input, { width: 4 }) });
  const cell = seededTensor([1, 1, 1, 3], 1);
  const tiled = (x: tf.Tensor) => tf.tile(x, [1, 12, 12, 1]);
  const [expected] = valuesOf(tiled(model.predict(cell) as tf.Tensor));
  expect(Math.max(...expected)).toBeGreaterThan(0);
  tf.test_util.expectArraysClose(valuesOf(model.predict(tiled(cell)))[0], expected, 1e-5);
});

test('dropout is on only with a seed', () => {
  const [model, maps] = [build(), mapsOf(64, 64)];
  const features = (kwargs: object) => valuesOf(model.call(maps, kwargs))[3];
  expect(features({})).toEqual(features({}));
  expect(features({ seed: tf.scalar(1, 'int32') })).not.toEqual(features({}));
});

test('every weight gets a gradient, and no tensor leaks', () => {
  const maps = mapsOf(40, 72);
  const before = tf.memory().numTensors;
  const model = stirred(build());
  tf.tidy(() => {
    const { grads } = tf.variableGrads(() =>
      tf.addN((model.apply(maps, { training: true }) as tf.Tensor[]).map(project)),
    );
    for (const { name } of model.trainableWeights) {
      expect(tf.max(tf.abs(grads[name])).dataSync()[0], name).toBeGreaterThan(0);
    }
  });
  model.dispose();
  expect(tf.memory().numTensors).toBe(before);
});

test('survives save and loadLayersModel', async () => {
  const [model, maps] = [stirred(build()), mapsOf(33, 47)];
  const loaded = await savedAndLoaded(model);
  expect(valuesOf(loaded.predict(maps))).toEqual(valuesOf(model.predict(maps)));
});

test('refuses three maps, and a width that is not whole', () => {
  expect(() => semanticDecoder(inputsOf().slice(1))).toThrow(/3 skips but got 3 feature maps/);
  expect(() => build({ width: 0.5 })).toThrow(/width is 0.5/);
});
