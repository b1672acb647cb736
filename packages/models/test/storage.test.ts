import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as tf from '@tensorflow/tfjs-core';
import { build } from 'esbuild';
import { afterAll, expect, test, vi } from 'vitest';
import { createBackbone, timmKey } from '@oodseg/backbones';
import { InputError } from '@oodseg/core';
import { decodeSafetensors, encodeSafetensors, type NamedArrays } from '@oodseg/io';
import {
  createPredictor,
  loadModel,
  modelFromFiles,
  modelToFiles,
  saveModel,
} from '@oodseg/models';
import { createModel } from '@oodseg/models';
import { noiseImage, smallModel } from './small-model.js';

const disk = vi.hoisted(() => ({ failsAt: undefined as RegExp | undefined }));
vi.mock('node:fs/promises', async (original) => {
  const fs = await original<typeof import('node:fs/promises')>();
  const rename = (from: string, to: string) =>
    disk.failsAt?.test(to) ? Promise.reject(new Error('power cut')) : fs.rename(from, to);
  return { ...fs, rename };
});

const root = mkdtempSync(join(tmpdir(), 'oodseg-models-'));
afterAll(() => rmSync(root, { recursive: true }));
const model = await smallModel({ thresholds: { 'outlier-head': 0.3 } });
const files = await modelToFiles(model);

test('a new process loads a saved model through the public API and predicts the same', async () => {
  const dir = join(root, 'new folder', 'run');
  await saveModel(model, dir);
  expect(readdirSync(dir)).toEqual(['model.json', 'weights.safetensors']);
  const image = noiseImage(30, 20);
  const program = `
    import { useBackend } from '@oodseg/backend';
    import { createPredictor, loadModel } from '@oodseg/models';
    await useBackend('cpu');
    const model = await loadModel(process.argv[1]);
    const image = { width: 30, height: 20, data: Uint8Array.of(${image.data.join()}) };
    const { classes, outlier } = await createPredictor(model).predict(image);
    console.log(JSON.stringify([model.spec, [...classes.data], [...outlier.data]]));`;
  const flags = ['--import', 'tsx', '--input-type=module', '--eval', program, dir];
  const output = execFileSync(process.execPath, flags, { encoding: 'utf8', stdio: 'pipe' });
  const { classes, outlier } = await createPredictor(model).predict(image);
  expect(JSON.parse(output)).toEqual([model.spec, [...classes.data], [...outlier.data]]);
});

test('files in memory make the round trip', async () => {
  const again = await modelToFiles(modelFromFiles(files.json, files.weights));
  expect(again.json).toEqual(files.json);
  expect(Buffer.compare(again.weights, files.weights)).toBe(0);
});

test('weights from a backbone file count as pretrained, also after saving', async () => {
  const { weights } = createBackbone('tiny').model;
  const tensors: NamedArrays = new Map(
    weights.map((weight) => {
      const { shape, size } = weight.read();
      const timmShape = shape.length === 4 ? [3, 2, 0, 1].map((axis) => shape[axis]) : shape;
      return [timmKey(weight), { shape: timmShape, data: new Float32Array(size).fill(0.5) }];
    }),
  );
  const file = join(root, 'tiny.safetensors');
  writeFileSync(file, encodeSafetensors(tensors));
  const saved = await modelToFiles(await createModel(model.spec, { weights: file }));
  const loaded = modelFromFiles(saved.json, saved.weights);
  for (const [name, variable] of loaded.variables()) {
    expect(loaded.isPretrained(name), name).toBe(variable.dataSync()[0] === 0.5);
  }
  expect([...loaded.variables().keys()].filter(loaded.isPretrained)).toHaveLength(weights.length);
});

test('a browser bundle needs no Node module', async () => {
  const { metafile } = await build({
    entryPoints: [new URL('../src/browser.ts', import.meta.url).pathname],
    bundle: true,
    packages: 'external',
    tsconfigRaw: {},
    metafile: true,
    write: false,
  });
  const imports = Object.values(metafile.outputs).flatMap((output) => output.imports);
  expect(imports.map(({ path }) => path)).toContain('@oodseg/io');
  expect(imports.filter(({ path }) => path.startsWith('node:'))).toEqual([]);
});

test("an interrupted save leaves the old model or none, never one's spec with another's weights", async () => {
  const dir = join(root, 'interrupted');
  const other = await smallModel({ recipe: 'c-way' });
  const interrupted = async (saved: typeof model, at: RegExp): Promise<string[]> => {
    await saveModel(model, dir);
    disk.failsAt = at;
    await expect(saveModel(saved, dir)).rejects.toThrow('power cut');
    disk.failsAt = undefined;
    return readdirSync(dir);
  };
  expect(await interrupted(other, /\.model\.json\./)).toEqual([
    'model.json',
    'weights.safetensors',
  ]);
  expect((await loadModel(dir)).spec).toEqual(model.spec);
  expect(await interrupted(model, /model\.json$/)).toEqual(['model.json', 'weights.safetensors']);
  expect(await interrupted(other, /model\.json$/)).toEqual(['weights.safetensors']);
});

test('faults in the folder name the file', async () => {
  const dir = join(root, 'faults');
  await expect(loadModel(dir)).rejects.toThrow(/faults.model\.json: it does not exist/);
  await saveModel(model, dir);
  const [specPath, weightsPath] = ['model.json', 'weights.safetensors'].map((f) => join(dir, f));
  writeFileSync(weightsPath, readFileSync(weightsPath).subarray(0, -100));
  await expect(loadModel(dir)).rejects.toThrow(/faults.weights\.safetensors.*cut short/);
  for (const [text, message] of [
    ['{', /model\.json is not valid JSON/],
    ['{"modelTopology": {}}', /model\.json is wrong at "formatVersion"/],
    ['{"formatVersion": 2}', /model\.json has format version 2.*upgrade/],
    [JSON.stringify({ ...files.json, backbone: 'vgg' }), /model\.json is wrong at "backbone"/],
  ] as const) {
    writeFileSync(specPath, text);
    await expect(loadModel(dir)).rejects.toThrow(message);
  }
});

const BIAS = 'class_head.conv/bias';
const vector = (...values: number[]) => ({
  shape: [values.length],
  data: Float32Array.from(values),
});

test.each<[RegExp, (tensors: NamedArrays) => unknown]>([
  [/bias" is missing/, (tensors) => tensors.delete(BIAS)],
  [/bias" is \[2\], not \[3\]/, (tensors) => tensors.set(BIAS, vector(0, 0))],
  [/bias" holds NaN/, (tensors) => tensors.set(BIAS, vector(0, NaN, 0))],
  [/"spare" has no place/, (tensors) => tensors.set('spare', vector(0))],
])('weights are refused without a leak: %s', (message, damage) => {
  const { tensors } = decodeSafetensors(files.weights, 'weights');
  damage(tensors);
  const load = () => modelFromFiles(files.json, encodeSafetensors(tensors));
  const before = tf.memory().numTensors;
  expect(load).toThrow(InputError);
  expect(load).toThrow(message);
  expect(tf.memory().numTensors).toBe(before);
});
