import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import type { RgbImage } from '@oodseg/core';
import { createPredictor, modelToOnnx, quantizeModel, type Model } from '@oodseg/models';
import { beforeEach, expect, it } from 'vitest';
import { expectRefusal } from '#testing/folders';
import { scaledError } from '#testing/gradients';
import { batchOf, noiseImage, smallModel } from './small-model.js';

beforeEach(() => useBackend('onnx'));

const ladder = { pyramid: 32, pyramidLevel: 32, blocks: [32, 32, 32] };

async function scoresOf(model: Model, image: RgbImage): Promise<Float32Array> {
  const predictor = createPredictor(model, { score: 'max-logit', instances: false });
  return (await predictor.predict(image).finally(predictor.dispose)).outlier.data;
}

async function integerConvolutions(
  model: Model,
  width: number,
  height: number,
  input?: 'float32',
): Promise<number> {
  const { bytes } = await modelToOnnx(model, { size: { width, height }, input });
  return Buffer.from(bytes).toString('latin1').split('QLinearConv').length - 1;
}

it.each([
  ['resnet18', 0.1],
  ['densenet121', 0.1],
  // With random weights it magnifies any error: the pixels' lowest bits move it by as much as 15%.
  ['mobilenetv3-large', 0.2],
])(
  'runs %s in int8, close to float32, at a size that was not measured',
  async (backbone, limit) => {
    const model = await smallModel({ backbone, ladder });
    const image = noiseImage(128, 64);
    const exact = await scoresOf(model, image);
    const tensors = tf.memory().numTensors;
    await quantizeModel(model, [noiseImage(64, 64), noiseImage(192, 64)]);
    const error = scaledError(await scoresOf(model, image), exact);
    expect(error).toBeGreaterThan(1e-4);
    expect(error).toBeLessThan(limit);
    expect(tf.memory().numTensors).toBe(tensors);
    model.dispose();
  },
  60_000,
);

it('has ranges for the same layers where a pool or a resize drops out', async () => {
  const model = await smallModel({ ladder });
  // At 256, the pyramid's grid of 8 rows is the map itself.
  await quantizeModel(model, [noiseImage(256, 256)]);
  const count = await integerConvolutions(model, 256, 256);
  expect(count).toBeGreaterThan(10);
  expect(await integerConvolutions(model, 128, 128)).toBe(count);
  model.dispose();
});

it('exports the same layers in int8 where the image is padded or comes as float32', async () => {
  const model = await smallModel({ ladder, backbone: 'resnet18' });
  await quantizeModel(model, [noiseImage(128, 128)]);
  const count = await integerConvolutions(model, 128, 128);
  expect(await integerConvolutions(model, 100, 110)).toBe(count);
  expect(await integerConvolutions(model, 128, 128, 'float32')).toBe(count);
  model.dispose();
});

it('goes back to float32 when the weights change', async () => {
  const model = await smallModel({ ladder });
  await quantizeModel(model, [noiseImage(64, 64)]);
  tf.tidy(() => void model.forward(batchOf(noiseImage(32, 32)), { training: true }));
  expect(await integerConvolutions(model, 64, 64)).toBe(0);
  model.dispose();
});

it('refuses convolutions without photos, and other backends', async () => {
  const model = await smallModel();
  await expectRefusal(() => quantizeModel(model), '--int8-photos');
  await useBackend('cpu');
  await expectRefusal(() => quantizeModel(model, [noiseImage(32, 32)]), 'cpu', 'onnx');
  model.dispose();
});
