import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import * as tf from '@tensorflow/tfjs-core';
import { CITYSCAPES_CLASSES, Random } from '@oodseg/core';
import { generateScene, SCENE_CLASSES } from '@oodseg/datasets';
import { encodeJpeg, encodeLabelPng, hubFile } from '@oodseg/io';
import { backboneFingerprint, loadModel } from '@oodseg/models';
import { createPretrainedPredictor, loadPretrained, type PretrainedName } from '@oodseg/pretrained';
import { evaluateModel } from '@oodseg/train';
import { expect, test } from 'vitest';
import { open, siteOf } from '#testing/browser';
import { expectRefusal, folderWith } from '#testing/folders';
import { lacking, realData } from '#testing/requirements';
import { writeSceneFolder } from '#testing/scene-folder';

const PACKAGE = fileURLToPath(new URL('..', import.meta.url));
const WEIGHTS = join(PACKAGE, 'weights');
const scene = generateScene({
  random: new Random(4),
  size: { width: 300, height: 300 },
  unknowns: true,
});
const photoFolder = () => folderWith({ 'street.jpg': encodeJpeg(scene.image) });

function mean(values: ArrayLike<number>, isSeen: (pixel: number) => boolean): number {
  const seen = Array.from(values).filter((_, pixel) => isSeen(pixel));
  return seen.reduce((sum, value) => sum + value) / seen.length;
}

test('the weights take 25 MB at most', () => {
  const sizes = readdirSync(WEIGHTS).map((file) => statSync(join(WEIGHTS, file)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(25e6);
});

test('one call predicts a file, and Chromium agrees with Node', async (context) => {
  const dir = await photoFolder();
  const predictor = await createPretrainedPredictor();
  expect(tf.getBackend()).toBe('onnx');
  expect(predictor.model.spec.classes.map(({ name }) => name)).toEqual(
    CITYSCAPES_CLASSES.map(({ name }) => name),
  );
  const { classes, outlier, instances } = await predictor.predict(join(dir, 'street.jpg'));
  predictor.dispose();
  expect(tf.memory().numTensors).toBe(0);

  // It has seen only photographs, and still reads a drawing.
  const truth = scene.labels.data;
  for (const name of ['road', 'sky']) {
    const [drawn, known] = [SCENE_CLASSES, CITYSCAPES_CLASSES].map((list) =>
      list.findIndex((one) => one.name === name),
    );
    const isRight = classes.data.map((label) => +(label === known));
    expect(
      mean(isRight, (pixel) => truth[pixel] === drawn),
      name,
    ).toBeGreaterThan(0.7);
  }
  expect(mean(outlier.data, (pixel) => truth[pixel] === 254)).toBeGreaterThan(0.5);
  expect(mean(outlier.data, (pixel) => truth[pixel] < 254)).toBeLessThan(0.1);
  expect(instances?.some(({ outOfDomain }) => outOfDomain)).toBe(true);

  const site = await siteOf(join(PACKAGE, 'test/page.ts'));
  site.set('weights/built-in.safetensors', readFileSync(join(WEIGHTS, 'built-in.safetensors')));
  site.set('street.jpg', readFileSync(join(dir, 'street.jpg')));
  const page = await open(context, site, []);
  const inPage = await page.evaluate<number[]>(`(async () => {
    const predictor = await createPretrainedPredictor();
    return [...(await predictor.predict('street.jpg')).outlier.data];
  })()`);
  const errors = inPage.map((score, pixel) => Math.abs(score - outlier.data[pixel]));
  expect(mean(errors, () => true)).toBeLessThan(1e-3);
});

test('the command line and CommonJS need no training and no hub', async () => {
  const cwd = await photoFolder();
  const env = { ...process.env, HF_HUB_OFFLINE: '1', HF_HOME: cwd, HF_HUB_CACHE: cwd };
  const node = (...args: string[]) => promisify(execFile)(process.execPath, args, { cwd, env });
  await node(join(PACKAGE, '../cli/dist/bin.js'), 'predict', 'street.jpg', '--out', 'out');
  expect(readdirSync(join(cwd, 'out'))).toEqual(
    expect.arrayContaining(
      ['classes.png', 'outlier.npy', 'overlay.jpg', 'instances.json'].map((end) => `street.${end}`),
    ),
  );
  const script =
    'require(process.argv[1]).loadPretrained().then((m) => console.log(m.spec.backbone))';
  expect((await node('-e', script, join(PACKAGE, 'dist/index.cjs'))).stdout).toBe('dinov2-small\n');
});

test('the command line fine-tunes the built-in model, and calibrates a copy of it', async () => {
  const cwd = await folderWith();
  const oodseg = (line: string) =>
    promisify(execFile)(
      process.execPath,
      [join(PACKAGE, '../cli/dist/bin.js'), ...line.split(' ')],
      { cwd },
    );
  const { data } = await writeSceneFolder(cwd, { train: 1, val: 1 });
  writeFileSync(join(cwd, 'small.json'), '{"recipe": "c-way", "batch": {"shorterSide": 56}}');
  await oodseg(
    `train --from built-in --data ${data} --config small.json --steps 1 --batch-size 1 --out run`,
  );
  const models = [await loadPretrained(), await loadModel(join(cwd, 'run'))];
  const [builtIn, tuned] = await Promise.all(models.map(backboneFingerprint));
  for (const model of models) model.dispose();
  expect(tuned).toBe(builtIn);

  // CamVid's classes are coarser than the model's.
  const square = { width: 8, height: 8 };
  const camvid = await folderWith({
    'val/x.jpg': encodeJpeg({ ...square, data: scene.image.data.slice(0, 192) }),
    'valannot/x.png': encodeLabelPng({ ...square, data: new Uint8Array(64).fill(8) }),
  });
  const calibrate = `calibrate --data camvid:${camvid} --score energy`;
  await expect(oodseg(calibrate)).rejects.toThrow('add --out DIR');
  await expect(oodseg(`${calibrate} --out run`)).rejects.toThrow('run already holds a model');
  const { thresholds } = JSON.parse((await oodseg(`${calibrate} --out copy --json`)).stdout);
  const stored = JSON.parse(readFileSync(join(cwd, 'copy/model.json'), 'utf8'));
  expect(stored.thresholds).toEqual({ energy: thresholds[0].threshold });
});

test('a strip that is too long at the shorter side is told a remedy that works', async () => {
  const predictor = await createPretrainedPredictor();
  const strip = { width: 400, height: 2, data: new Uint8Array(2400) };
  for (const photo of [strip, await encodeJpeg(strip)]) {
    await expectRefusal(() => predictor.predict(photo), '76800×384', 'lower --scale');
  }
  predictor.dispose();
});

test('an unknown name is refused with the known ones', async () => {
  await expectRefusal(() => loadPretrained('huge' as PretrainedName), 'built-in, strong');
});

test.for([
  ['built-in', 0.85],
  ['strong', 0.85],
] as const)('%s finds real obstacles', async ([name, leastAp], context) => {
  const dir = realData(context, 'anomalies', 'smiyc_anomaly21');
  if (name === 'strong') {
    await hubFile('facebook/dinov2-small', 'model.safetensors').catch((error) =>
      lacking(context, 'hub', `${error}`),
    );
  }
  const model = await loadPretrained(name);
  const { ap } = await evaluateModel({ model, data: { layout: 'anomaly', dir }, bootstrap: 0 });
  model.dispose();
  expect(ap).toBeGreaterThan(leastAp);
});
