import * as tf from '@tensorflow/tfjs-core';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { useBackend } from '@oodseg/backend';
import { CITYSCAPES_CLASSES, classesFromNames, Random, type ClassInfo } from '@oodseg/core';
import { generateScene, SCENE_CLASSES } from '@oodseg/datasets';
import { encodeJpeg, encodeLabelPng, readLabelPng, readNpy, readPhoto } from '@oodseg/io';
import { createModel, createPredictor, modelSpec, type Model } from '@oodseg/models';
import fc from 'fast-check';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { expectRefusal, folderWith } from '#testing/folders';
import { SMALL_RUN } from '#testing/scene-folder';
import { evaluateModel, scorePredictions } from '../src/evaluation/index.js';
import { predictFiles } from '../src/prediction/index.js';
import { fileKey, outputStems } from '../src/prediction/output-stems.js';
import type { Files } from './scored-sets.js';

const SIZE = { width: 61, height: 31 };
const CLASS_LIST = SCENE_CLASSES.map(({ name }) => name);

const scene = (seed: number) =>
  generateScene({ random: new Random(seed), size: SIZE, unknowns: true });
const photo = (seed: number) => encodeJpeg(scene(seed).image);
const filesOf = (stem: string) =>
  ['classes.png', 'instances.json', 'outlier.npy', 'overlay.jpg'].map(
    (ending) => `${stem}.${ending}`,
  );
const listed = (...parts: string[]) => readdirSync(join(...parts)).sort();

async function smallModel(classes: readonly ClassInfo[] = SCENE_CLASSES): Promise<Model> {
  const model = await createModel(modelSpec({ ...SMALL_RUN, classes }), { weights: 'none' });
  onTestFinished(() => model.dispose());
  return model;
}

/** Three scenes, in `data/` with their labels passed through `code`. */
function sceneSet(labelFolder: string, code = (label: number) => label, imageFolder = 'images') {
  const files: Files = { 'data/classes.txt': CLASS_LIST.join('\n') };
  for (const seed of [1, 2, 3]) {
    const data = scene(seed).labels.data.map(code);
    files[`data/${imageFolder}/${seed}.jpg`] = photo(seed);
    files[`data/${labelFolder}/${seed}.png`] = encodeLabelPng({ ...SIZE, data });
  }
  return folderWith(files);
}

beforeAll(() => useBackend('cpu'));

describe('predictFiles', () => {
  it("writes the predictor's maps at the photo's size, and leaves no tensor", async () => {
    const [model, dir] = [await smallModel(), await folderWith({ 'in/deep/a b.JPG': photo(1) })];
    const tensors = tf.memory().numTensors;
    await predictFiles({ model, inputs: [join(dir, 'in')], out: join(dir, 'out') });
    expect(tf.memory().numTensors).toBe(tensors);
    expect(listed(dir, 'out')).toEqual(filesOf('a b'));

    const expected = await createPredictor(model).predict(
      await readPhoto(join(dir, 'in/deep/a b.JPG')),
    );
    expect(await readLabelPng(join(dir, 'out/a b.classes.png'))).toEqual(expected.classes);
    expect(await readNpy(join(dir, 'out/a b.outlier.npy'))).toEqual({
      shape: [31, 61],
      data: expected.outlier.data,
    });
    expect(await readPhoto(join(dir, 'out/a b.overlay.jpg'))).toMatchObject(SIZE);
  });

  it('keeps photos of one name apart, and takes a photo named twice once', async () => {
    const names = ['left/a.jpg', 'right/a.jpg', 'left/A.png', 'left/b.jpg'];
    const dir = await folderWith(Object.fromEntries(names.map((name, at) => [name, photo(at)])));
    symlinkSync(join(dir, 'left'), join(dir, 'link'));
    const inputs = ['left', 'right', 'link/b.jpg'].map((name) => join(dir, name));
    const out = join(dir, 'out');
    const { written } = await predictFiles({ model: await smallModel(), inputs, out });
    const stems = ['A.png', 'left_a.jpg', 'b', 'right_a.jpg'];
    expect(written.map(({ stem }) => stem)).toEqual(stems);
    expect(listed(out)).toEqual(stems.flatMap(filesOf).sort());
  });

  it('reports each bad input and finishes the rest', async () => {
    const dir = await folderWith({ 'in/a.jpg': 'text', 'in/b.jpg': photo(1), 'none/x.txt': '' });
    const inputs = ['in', 'none', 'gone.jpg'].map((name) => join(dir, name));
    const out = join(dir, 'out');
    const { failures } = await predictFiles({ model: await smallModel(), inputs, out });
    expect(failures.map(({ message }) => message.replace(dir, '')).sort()).toEqual([
      expect.stringMatching(/a\.jpg is not a readable photo/),
      expect.stringMatching(/none holds no photos/),
      expect.stringMatching(/gone\.jpg: it does not exist/),
    ]);
    expect(listed(out)).toEqual(filesOf('b'));
  });

  it('never writes over an input, even through a link', async () => {
    const dir = await folderWith({ 'in/a.jpg': photo(1), 'in/a.overlay.jpg': photo(2) });
    symlinkSync(join(dir, 'in'), join(dir, 'link'));
    const options = { inputs: [join(dir, 'in')], out: join(dir, 'link') };
    const { failures } = await predictFiles({ model: await smallModel(), ...options });
    expect(failures).toMatchObject([{ message: expect.stringContaining('overwrite the input') }]);
    expect(new Uint8Array(readFileSync(join(dir, 'in/a.overlay.jpg')))).toEqual(await photo(2));
  });

  it('can run again beside its photos, and leaves no stale confidence', async () => {
    const [model, dir] = [await smallModel(), await folderWith({ 'a.jpg': photo(1) })];
    await predictFiles({ model, inputs: [dir], out: dir, confidence: true });
    expect(listed(dir)).toContain('a.confidence.npy');
    expect((await predictFiles({ model, inputs: [dir], out: dir })).failures).toEqual([]);
    expect(listed(dir)).toEqual([...filesOf('a'), 'a.jpg'].sort());
  });

  it('writes submissions in place of the usual files', async () => {
    const model = await smallModel(CITYSCAPES_CLASSES);
    const dir = await folderWith({ 'in/a.png': photo(1), 'more/a.jpg': photo(2) });
    const into = (out: string, format?: string, inputs = ['in']) =>
      predictFiles({
        model,
        format,
        out: join(dir, out),
        inputs: inputs.map((one) => join(dir, one)),
      });
    await into('usual');
    for (const format of ['cityscapes', 'wilddash', 'smiyc']) await into(format, format);
    const read = async (name: string) => [...(await readLabelPng(join(dir, name))).data];
    const ids = (await read('usual/a.classes.png')).map((id) => CITYSCAPES_CLASSES[id].labelId);
    const scores = (await readNpy(join(dir, 'usual/a.outlier.npy'))).data;
    expect(await read('cityscapes/a.png')).toEqual(ids);
    expect(await read('wilddash/a.png')).toEqual(ids.map((id, at) => (scores[at] > 0.5 ? 0 : id)));
    expect(listed(dir, 'smiyc')).toEqual(['a.hdf5']);

    expect((await into('in', 'cityscapes')).failures).toHaveLength(1);
    // `in/a.png` is no input here, as a label map of the same name would not be.
    const before = readFileSync(join(dir, 'in/a.png'));
    expect((await into('in', 'cityscapes', ['more'])).failures).toMatchObject([
      { message: expect.stringMatching(/a\.png already exists/) },
    ]);
    expect(readFileSync(join(dir, 'in/a.png'))).toEqual(before);
    await expectRefusal(() => into('out', 'smiyc', ['in', 'more']), 'shares its name');
    await expectRefusal(() => into('out', 'kitti'), 'cityscapes, wilddash, smiyc');
    await expectRefusal(() => into('in/a.png'), 'Cannot write in');
  });

  it('finds distinct stems for any paths', () => {
    const part = fc.constantFrom('a', 'A', 'a.jpg', 'a_1', 'a_a.jpg', 'é', 'é'.normalize('NFD'));
    const path = fc.array(part, { minLength: 1, maxLength: 4 }).map((parts) => join('/', ...parts));
    const distinct = fc.property(fc.array(path, { maxLength: 30 }), (paths) => {
      expect(new Set(outputStems(paths).map(fileKey)).size).toBe(paths.length);
    });
    fc.assert(distinct, { seed: 1 });
  });
});

describe('evaluateModel', () => {
  it.each([undefined, 'max-softmax'])('equals predicting, then scoring (%s)', async (score) => {
    const [model, dir] = [await smallModel(), await sceneSet('labels')];
    const data = { layout: 'folder', dir: join(dir, 'data'), track: 'obstacle' } as const;
    const seen: string[] = [];
    const tensors = tf.memory().numTensors;
    const onPrediction = ({ stem }: { stem: string }) => void seen.push(stem);
    const evaluated = await evaluateModel({ model, data, score, onPrediction });
    expect(tf.memory().numTensors).toBe(tensors);
    expect(seen.sort()).toEqual(['1', '2', '3']);
    for (const key of ['miou', 'mergedMiou', 'ap', 'meanF1', 'ece', 'avu'])
      expect(evaluated).toHaveProperty(key, expect.any(Number));

    const out = join(dir, 'out');
    await predictFiles({ model, inputs: [join(data.dir, 'images')], out, score, confidence: true });
    const scored = await scorePredictions({ data, predictions: out });
    expect(evaluated).toEqual({ ...scored, backend: 'cpu', score: score ?? 'outlier-head' });
  });

  it('has no mIoU where only outliers are labelled', async () => {
    const dir = await sceneSet('labels_masks', (label) => Number(label === 254));
    const data = { layout: 'anomaly', dir: join(dir, 'data') };
    expect(await evaluateModel({ model: await smallModel(), data, threads: 1 })).toMatchObject({
      miou: null,
      ece: null,
      ap: expect.any(Number),
    });
  });

  it('gives no mIoU for a model with other classes', async () => {
    const model = await smallModel(classesFromNames(CLASS_LIST.with(0, 'lane')));
    const evaluate = (layout: string, dir: string) =>
      evaluateModel({ model, data: { layout, dir: join(dir, 'data') }, threads: 1 });
    expect(await evaluate('folder', await sceneSet('labels'))).toMatchObject({
      miou: null,
      ap: expect.any(Number),
      notes: expect.arrayContaining([expect.stringContaining('only the model has lane')]),
    });
    const noOutliers = () => 0;
    for (const [layout, dir] of [
      ['folder', await sceneSet('labels', noOutliers)],
      ['camvid', await sceneSet('valannot', noOutliers, 'val')],
    ]) {
      await expectRefusal(() => evaluate(layout, dir), 'The model has other classes');
    }
  });

  it('names a photo that cannot be read', async () => {
    const dir = await folderWith({
      'images/a.jpg': 'text',
      'labels_masks/a.png': encodeLabelPng({ width: 1, height: 1, data: Uint8Array.of(0) }),
    });
    const model = await smallModel();
    await expectRefusal(() => evaluateModel({ model, data: { layout: 'anomaly', dir } }), 'a.jpg');
  });
});

it('evaluates averaged views as their files are scored', async () => {
  const [model, dir] = [await smallModel(), await sceneSet('labels')];
  const data = { layout: 'folder', dir: join(dir, 'data') };
  const [inputs, out] = [[join(dir, 'data/images')], join(dir, 'out')];
  await predictFiles({ model, inputs, out, flip: true });
  const { ap } = await evaluateModel({ model, data, flip: true });
  expect(ap).toBe((await scorePredictions({ data, predictions: out })).ap);
  expect(ap).not.toBe((await evaluateModel({ model, data })).ap);
});
