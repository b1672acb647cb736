import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { describe, expect, test } from 'vitest';
import { boxHead, maskHead, regionProposalNetwork, twoWayFpn } from '@oodseg/heads';
import { pyramidAnchors, pyramidDepthHead, pyramidSemanticHead } from '@oodseg/heads';
import { PYRAMID_STRIDES, selectDetections, selectProposals } from '@oodseg/heads';
import { RegionNorm } from '../src/detection/region-norm.js';
import { BatchNorm } from '@oodseg/ops';
import { project, scaledError, seededTensor } from '#testing/gradients';
import { savedAndLoaded } from '#testing/layers-models';
import golden from './fixtures/detection.json' with { type: 'json' };

const CHANNELS = [3, 4, 5, 6];
const size = { height: 64, width: 96 };

function mapsOf(images: number, channels: number[], seed: number, { height, width } = size) {
  return PYRAMID_STRIDES.map((stride, level) => {
    const shape = [images, Math.ceil(height / stride), Math.ceil(width / stride), channels[level]];
    return seededTensor<tf.Tensor4D>(shape, seed + level);
  });
}

function network(options: { width?: number; seed?: number; initialize?: boolean }) {
  const inputs = CHANNELS.map((channels) => tfl.input({ shape: [null, null, channels] }));
  const pyramid = twoWayFpn(inputs, options);
  const { features, stages } = pyramidSemanticHead(pyramid, options);
  const { objectness, proposalDeltas } = regionProposalNetwork(pyramid, options);
  const depth = pyramidDepthHead(pyramid, options);
  return tfl.model({
    inputs,
    outputs: [features, stages[0], depth, objectness[1], proposalDeltas[2]],
  });
}

const valuesOf = (tensors: tf.Tensor | tf.Tensor[]) => [tensors].flat().map((t) => t.dataSync());

test.each([
  { height: 33, width: 47 },
  { height: 1, width: 1 },
])('the heads follow the maps of a $height×$width image', (image) => {
  const maps = mapsOf(1, CHANNELS, 1, image);
  const at = (level: number, channels: number) => [...maps[level].shape.slice(0, 3), channels];
  const shapes = (network({ width: 4 }).predict(maps) as tf.Tensor[]).map(({ shape }) => shape);
  expect(shapes).toEqual([at(0, 8), at(3, 2), at(0, 1), at(1, 3), at(2, 12)]);
});

test("the default widths are the paper's, and the fully connected layers scale too", () => {
  const kernel = (model: tfl.LayersModel, name: string) => model.getLayer(name).weights[0].shape;
  const model = network({ initialize: false });
  expect(kernel(model, 'fpn.levels.0.conv')).toEqual([3, 3, 256, 256]);
  expect(kernel(model, 'semantic.levels.3.fuse.conv')).toEqual([1, 1, 640, 128]);
  expect(model.outputs[0].shape[3]).toBe(512);
  expect(kernel(boxHead({ thingCount: 8, width: 64 }), 'box_head.0')).toEqual([7, 7, 64, 256]);
});

describe.each([
  {
    name: 'the pyramid',
    build: (seed: number) => network({ width: 4, seed }),
    inputs: () => mapsOf(1, CHANNELS, 1),
  },
  {
    name: 'the box head',
    build: (seed: number) => boxHead({ thingCount: 2, width: 4, seed }),
    inputs: () => seededTensor([3, 7, 7, 4], 1),
  },
  {
    name: 'the mask head',
    build: (seed: number) => maskHead({ thingCount: 1, width: 4, channels: 3, seed }),
    inputs: () => seededTensor([3, 14, 14, 3], 1),
  },
])('$name', ({ build, inputs }) => {
  test('has initial weights that depend on the seed alone', () => {
    const weightsOf = (seed: number) => valuesOf(build(seed).getWeights());
    expect(weightsOf(1)).toEqual(weightsOf(1));
    expect(weightsOf(1)).not.toEqual(weightsOf(2));
  });

  test('survives save and loadLayersModel', async () => {
    const model = build(1);
    model.apply(inputs(), { training: true });
    const loaded = await savedAndLoaded(model);
    expect(valuesOf(loaded.predict(inputs()))).toEqual(valuesOf(model.predict(inputs())));
  });
});

describe('region norm', () => {
  const x = tf.add<tf.Tensor4D>(seededTensor([5, 3, 2, 4], 1), 0.7);
  const train = (layer: tfl.layers.Layer, regions: tf.Tensor4D, regionWeights?: tf.Tensor1D) => {
    const real = (y: tf.Tensor): tf.Tensor => tf.slice(y, 0, 3);
    const run = (input: tf.Tensor) => layer.apply(input, { training: true, regionWeights });
    const { value, grad } = tf.valueAndGrad((input) => project(real(run(input) as tf.Tensor)))(
      regions,
    );
    return valuesOf([value, real(grad), ...layer.getWeights()]);
  };

  test('is the batch norm of the real regions alone', () => {
    const actual = train(new RegionNorm({}), x, tf.tensor1d([1, 1, 1, 0, 0]));
    const expected = train(new BatchNorm(), tf.slice(x, 0, 3));
    expected.forEach((values, at) => expect(scaledError(actual[at], values)).toBeLessThan(1e-5));
  });

  test('learns nothing from a batch of padding', () => {
    const [, gradient, , , mean, variance] = train(new RegionNorm({}), x, tf.zeros([5]));
    expect(gradient.every((value) => value === 0)).toBe(true);
    expect([...mean, ...variance]).toEqual([0, 0, 0, 0, 1, 1, 1, 1]);
  });
});

test("anchors are torchvision's, but unrounded and on the cells' centres", () => {
  const maps = mapsOf(1, CHANNELS, 1);
  const halfCells = maps.flatMap(({ shape }, level) =>
    Array(3 * shape[1] * shape[2]).fill([PYRAMID_STRIDES[level] / 2]),
  );
  const moved = tf.sub(pyramidAnchors(maps, { anchorScale: 4 }), halfCells);
  expect(tf.max(tf.abs(tf.sub(moved, golden.anchors))).dataSync()[0]).toBeLessThanOrEqual(0.5);
});

describe('selection', () => {
  const scaled = (channels: number, seed: number, factor: number): tf.Tensor4D[] =>
    mapsOf(2, Array(4).fill(channels), seed).map((map) => tf.mul(map, factor));
  const maps = { objectness: scaled(3, 10, 4), proposalDeltas: scaled(12, 20, 0.4) };
  const anchors = tf.tensor2d(golden.anchors);
  const logits = tf.mul(seededTensor([2, 60, 4], 30), 3);
  const deltas = seededTensor([2, 60, 3, 4], 31);

  test.each([60, 400] as const)("the best %i proposals are torchvision's", (count) => {
    const { boxes, valid } = selectProposals(maps, anchors, { size, count });
    boxes.arraySync().forEach((own, image) => {
      const real = own.filter((_, slot) => valid.arraySync()[image][slot]).flat();
      expect(scaledError(real, golden.proposals[count][image])).toBeLessThan(1e-5);
    });
  });

  test.each(golden.detections)(
    "at most $maxDetections detections above $scoreThreshold are torchvision's",
    ({ images, ...options }) => {
      const proposals = selectProposals(maps, anchors, { size, count: 60 });
      const found = selectDetections(proposals, logits, deltas, { ...options, size });
      images.forEach((expected, image) => {
        const scores = found.scores.arraySync()[image].filter((score) => score > 0);
        const boxes = found.boxes.arraySync()[image].slice(0, scores.length).flat();
        expect(scaledError(scores, expected.scores)).toBeLessThan(1e-5);
        expect(scaledError(boxes, expected.boxes)).toBeLessThan(1e-5);
        expect(found.classes.arraySync()[image].slice(0, scores.length)).toEqual(expected.classes);
      });
    },
  );

  test('padding gives no detections, and no tensor leaks', () => {
    const before = tf.memory().numTensors;
    const proposals = selectProposals(maps, anchors, { size, count: 60 });
    const valid = tf.zerosLike(proposals.valid);
    const found = selectDetections({ ...proposals, valid }, logits, deltas, { size });
    expect(found.scores.dataSync().every((score) => score === 0)).toBe(true);
    tf.dispose([proposals, valid, found]);
    expect(tf.memory().numTensors).toBe(before);
  });
});

test('refuses anything but four maps', () => {
  expect(() => twoWayFpn([tfl.input({ shape: [null, null, 3] })])).toThrow(/1 feature maps/);
});
