import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { Random } from '@oodseg/core';
import { generateScene, SCENE_CLASSES } from '@oodseg/datasets';
import { encodeJpeg } from '@oodseg/io';
import { createModel, createPredictor, modelSpec, saveModel } from '@oodseg/models';
import { loadPretrained } from '@oodseg/pretrained';
import { expect, it } from 'vitest';
import { folderWith } from '#testing/folders';
import { scaledError } from '#testing/gradients';
import { agreement, runOnnxFiles } from '#testing/onnx-files';
import { python } from '#testing/requirements';
import { expectRefusal, oodseg, succeed } from './oodseg.js';

const scene = (seed: number, width: number, height: number) =>
  generateScene({ random: new Random(seed), size: { width, height } }).image;

it('exports the built-in model, in float32 and in int8, for onnxruntime in Python', async (context) => {
  const interpreter = python(context, 'onnx', 'onnxruntime');
  const dir = await folderWith();
  const image = scene(1, 384, 384);
  expect(await succeed(dir, 'export --out float.onnx --size 1000x1000')).toMatch(
    /384.384.*classes, outlier/,
  );
  await succeed(dir, 'export --out int8.onnx --size 384x384 --int8');
  const { float, int8 } = await runOnnxFiles(interpreter, dir, { float: image, int8: image });

  await useBackend('onnx');
  const model = await loadPretrained();
  const predictor = createPredictor(model);
  const { classes, outlier, threshold } = await predictor.predict(image);
  predictor.dispose();
  model.dispose();
  expect([float.domains, int8.domains]).toEqual([[''], ['']]);
  expect(float.metadata).toMatchObject({ threshold, preprocessing: { shorterSide: 384 } });
  expect(scaledError(float.values.outlier, outlier.data)).toBeLessThan(1e-3);
  expect(agreement(float.values.classes, classes.data)).toBeGreaterThan(0.999);
  // Each of the 12 blocks has six matrices, and six heads of attention.
  expect(int8.operators.MatMulInteger).toBe(12 * (6 + 6));
  expect(int8.largestPair).toBeLessThanOrEqual(128);
  expect(agreement(int8.values.classes, classes.data)).toBeGreaterThan(0.9);
});

/** What docs/export.md tells a user to do. */
const LOADER = `
import { readFileSync } from 'node:fs';
import * as tf from '@tensorflow/tfjs-core';
import { loadLayersModel } from '@tensorflow/tfjs-layers';
import { useBackend } from '@oodseg/backend';
import '@oodseg/models';
await useBackend('cpu');
const fetchFunc = async (path) => new Response(readFileSync(path));
const model = await loadLayersModel(tf.io.http(process.argv[1], { fetchFunc }));
const [logits] = model.predict(tf.ones([1, 32, 32, 3]));
console.log(JSON.stringify({ ...model.getUserDefinedMetadata(), logits: [...logits.dataSync()] }));`;

async function folderWithRun() {
  await useBackend('onnx');
  const photos = [1, 2].map((seed) => [`photos/${seed}.jpg`, encodeJpeg(scene(seed, 128, 64))]);
  const dir = await folderWith({ ...Object.fromEntries(photos), 'empty/.keep': '' });
  const model = await createModel(modelSpec({ classes: SCENE_CLASSES, backbone: 'tiny' }));
  await saveModel(model, join(dir, 'run'));
  return { dir, model };
}

it('exports a layers model that a new process loads, and leaves the run alone', async () => {
  const { dir, model } = await folderWithRun();
  await succeed(dir, 'export --model run --format tfjs --out web');
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--input-type=module', '--eval', LOADER, join(dir, 'web/model.json')],
    { cwd: fileURLToPath(new URL('..', import.meta.url)) },
  );
  const { logits, ...metadata } = JSON.parse(stdout);
  const { classLogits } = model.forward(tf.ones([1, 32, 32, 3]), { normalized: true });
  expect(scaledError(logits, classLogits.dataSync())).toBeLessThan(1e-4);
  expect(metadata).toMatchObject({
    classNames: SCENE_CLASSES.map(({ name }) => name),
    preprocessing: model.spec.preprocessing,
    outputs: ['classLogits', 'outlierLogits', 'features'],
  });
  const line = 'export --model run --format tfjs --out run --overwrite';
  expectRefusal(await oodseg(dir, line.split(' ')), /never replaced/);
  model.dispose();
});

it('predicts a photo in int8 the same, whatever else it is given', async () => {
  const { dir, model } = await folderWithRun();
  model.dispose();
  const scores = async (out: string, rest: string) => {
    await succeed(dir, `predict --model run --out ${out} ${rest}`);
    return readFileSync(join(dir, out, '1.outlier.npy'));
  };
  const alone = await scores('alone', 'photos/1.jpg --int8-photos photos');
  expect(alone.equals(await scores('both', 'photos --int8-photos photos'))).toBe(true);
  expect(alone.equals(await scores('float', 'photos/1.jpg'))).toBe(false);
});

it.each([
  ['export --model run --out a.onnx --size 12', /1024x512/],
  ['export --model run --out a --format tfjs --int8', /for ONNX/],
  ['export --model run --out a.onnx --int8-photos empty', /holds no photos/],
  ['predict photos --model run --out a --int8-photos photos --score odin', /float32 only/],
])('refuses %s', async (line, message) => {
  const { dir, model } = await folderWithRun();
  model.dispose();
  expectRefusal(await oodseg(dir, line.split(' ')), message);
});
