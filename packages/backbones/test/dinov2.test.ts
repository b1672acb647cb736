import {
  createBackbone,
  loadBackboneWeights,
  mapsAndAttention,
  setBackboneWeights,
  timmKey,
} from '@oodseg/backbones';
import { useBackend } from '@oodseg/backend';
import { hubFile } from '@oodseg/io';
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { beforeAll, expect, test } from 'vitest';
import { project, seededTensor } from '#testing/gradients';
import { savedAndLoaded } from '#testing/layers-models';
import { lacking } from '#testing/requirements';
import { dinov2 } from '../src/dinov2.js';
import transformers from './fixtures/dinov2.json' with { type: 'json' };
import { featureError, sampledError, seededCheckpoint } from './timm.js';

beforeAll(() => useBackend('onnx'));

function narrowModel(options: { seed: number; dropout?: number }): tfl.LayersModel {
  const inputs = tfl.input({ shape: [null, null, 3] });
  const definition = dinov2({ width: 8, heads: 2, stageDepth: 1, hubRepo: '' });
  return tfl.model({ inputs, outputs: definition.features(inputs, options) });
}

test("the hub's weights give the transformers library's features", async (context) => {
  await hubFile('facebook/dinov2-small', 'model.safetensors').catch((error) =>
    lacking(context, 'hub', `${error}`),
  );
  const backbone = createBackbone('dinov2-small', { initialize: false });
  await loadBackboneWeights(backbone, 'imagenet');
  for (const { size, maps } of transformers.hub) {
    expect(featureError(backbone.model, maps, size)).toBeLessThan(1e-4);
  }
  backbone.model.dispose();
});

test("the class token's attention, and the gradients, are the transformers library's", () => {
  const backbone = createBackbone('dinov2-small', { initialize: false });
  const { model } = backbone;
  setBackboneWeights(backbone, seededCheckpoint(model.weights), 'seeded');
  const { attention } = mapsAndAttention(backbone, seededTensor([2, 28, 42, 3], 1) as tf.Tensor4D);
  expect(sampledError(attention, transformers.attention)).toBeLessThan(1e-5);

  const variables = new Map(model.weights.map((w) => [timmKey(w), w.read() as tf.Variable]));
  const images = tf.variable(seededTensor([2, 30, 45, 3], 1));
  const expected = Object.entries(transformers.gradients.weights)
    .map(([key, sampled]) => ({ key, sampled, variable: variables.get(key)! }))
    .concat({ key: 'images', sampled: transformers.gradients.images, variable: images });
  const { grads } = tf.variableGrads(
    () => tf.addN((model.apply(images) as tf.Tensor[]).map(project)),
    expected.map(({ variable }) => variable),
  );
  for (const { key, sampled, variable } of expected) {
    expect(sampledError(grads[variable.name], sampled), key).toBeLessThan(1e-4);
  }
  model.dispose();
});

test('takes an image smaller than a patch, and survives saving and loading', async () => {
  const model = narrowModel({ seed: 1, dropout: 0.5 });
  const loaded = await savedAndLoaded(model);
  const image = seededTensor([2, 3, 22, 3], 1);
  const run = (each: tfl.LayersModel, call = {}): unknown =>
    (each.apply(image, call) as tf.Tensor[]).map((map) => map.arraySync());
  const seed = tf.scalar(5, 'int32');
  expect((model.predict(image) as tf.Tensor[])[3].shape).toEqual([2, 1, 2, 8]);
  expect(run(loaded)).toEqual(run(model));
  expect(run(loaded, { seed })).toEqual(run(model, { seed }));
  expect(run(model, { seed })).not.toEqual(run(model));
  expect(run(narrowModel({ seed: 1 }))).toEqual(run(model));
  expect(run(narrowModel({ seed: 2 }))).not.toEqual(run(model));
});
