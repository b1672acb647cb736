import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { featurePyramid, PixelShuffle, pixelShuffleDecoder } from '@oodseg/heads';
import { expect, test } from 'vitest';
import { gradientError, seededTensor } from '#testing/gradients';
import { savedAndLoaded } from '#testing/layers-models';

const anySize = (channels: number) => tfl.input({ shape: [null, null, channels] });

test('PixelShuffle is depthToSpace, with a gradient', () => {
  const x = seededTensor<tf.Tensor4D>([2, 2, 3, 18], 1);
  const shuffle = (map: tf.Tensor) => new PixelShuffle({ factor: 3 }).apply(map) as tf.Tensor;
  expect(shuffle(x).arraySync()).toEqual(tf.depthToSpace(x, 3).arraySync());
  expect(gradientError(shuffle, [x])).toBeLessThan(1e-2);
});

test('the decoder unfolds the grid four times, and survives saving', async () => {
  const inputs = [anySize(5), anySize(6), anySize(7)];
  const model = tfl.model({ inputs, outputs: pixelShuffleDecoder(inputs, { width: 10 }) });
  const maps = [
    [1, 6, 9, 5],
    [1, 3, 5, 6],
    [1, 2, 3, 7],
  ].map((shape) => seededTensor(shape, 2));
  const features = model.apply(maps) as tf.Tensor;
  expect(features.shape).toEqual([1, 12, 20, 3]);
  expect(((await savedAndLoaded(model)).apply(maps) as tf.Tensor).dataSync()).toEqual(
    features.dataSync(),
  );
});

test('a pyramid keeps the maps that fit, and resizes the others', async () => {
  const [images, ...maps] = [3, 2, 2, 2, 2].map(anySize);
  const outputs = featurePyramid(maps, [14, 14, 16, 14], images);
  expect(outputs[2]).toBe(maps[2]);
  const model = await savedAndLoaded(tfl.model({ inputs: [images, ...maps], outputs }));
  const given = [tf.zeros([1, 33, 70, 3]), ...maps.map(() => tf.ones([1, 3, 5, 2]))];
  expect((model.apply(given) as tf.Tensor[]).map(({ shape }) => shape.slice(1, 3))).toEqual([
    [9, 18],
    [5, 9],
    [3, 5],
    [2, 3],
  ]);
});
