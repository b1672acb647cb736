import { join } from 'node:path';
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { Random, resizeImage, resizeScores } from '@oodseg/core';
import { augmentSample } from '@oodseg/data-pasting';
import { generateScene, SCENE_CLASSES } from '@oodseg/datasets';
import { readSafetensors } from '@oodseg/io';
import { createModel, createPredictor, modelSpec, readVariables } from '@oodseg/models';
import { train } from '@oodseg/train';
import { beforeAll, expect, test } from 'vitest';
import { folderWith } from '#testing/folders';
import { SMALL_RUN, writeSceneFolder } from '#testing/scene-folder';

beforeAll(() => useBackend('onnx'));

test('batchNormMomentum is how far a step moves the statistics', async () => {
  const dir = await folderWith();
  const settings = { ...SMALL_RUN, ...(await writeSceneFolder(dir, { train: 2 })), steps: 1 };
  async function meansAfter(batchNormMomentum?: number): Promise<number[]> {
    const out = join(dir, `run-${batchNormMomentum}`);
    await train({ ...settings, out, batchNormMomentum });
    const { tensors } = await readSafetensors(join(out, 'weights.safetensors'));
    return [...tensors].flatMap(([name, { data }]) => (/moving_mean/.test(name) ? data[0] : []));
  }
  const usual = await meansAfter();
  expect(Math.max(...usual)).toBeGreaterThan(0.01);
  expect(await meansAfter(0.01)).toEqual(usual.map((mean) => expect.closeTo(mean / 10, 6)));
});

test("a momentum reaches the batch norms inside DenseNet's blocks", async () => {
  await useBackend('cpu');
  const spec = modelSpec({ ...SMALL_RUN, backbone: 'densenet121', classes: SCENE_CLASSES });
  const model = await createModel(spec, { weights: 'none' });
  const block = model.network.layers.find((layer) => /DenseBlock/.test(layer.getClassName()))!;
  tf.tidy(() => void block.call(tf.ones([1, 2, 2, 64]), { training: true, momentum: 0 }));
  const means = new Map([...model.variables()].filter(([name]) => /moving_mean/.test(name)));
  for (const { data } of (await readVariables(means)).values())
    expect(data.some(Boolean)).toBe(false);
  model.dispose();
  await useBackend('onnx');
});

test('training and prediction bring each image to the same shorter side', async () => {
  const small = { width: 64, height: 96 };
  const scene = generateScene({ random: new Random(0), size: { width: 96, height: 144 } });
  const plain = { scaleJitter: [1, 1], flipProbability: 0, colorJitter: 0 } as const;
  const crop = augmentSample(scene, small, new Random(0), { ...plain, shorterSide: 64 });
  expect(crop.image).toEqual(resizeImage(scene.image, small));

  const preprocessing = { shorterSide: 64 };
  const model = await createModel(
    modelSpec({ ...SMALL_RUN, classes: SCENE_CLASSES, preprocessing }),
  );
  const predictor = createPredictor(model);
  const { outlier } = await predictor.predict(crop.image);
  expect((await predictor.predict(scene.image)).outlier).toEqual(
    resizeScores(outlier, scene.image),
  );
  predictor.dispose();
  model.dispose();
});
