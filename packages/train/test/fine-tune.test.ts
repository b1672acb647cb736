import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { useBackend } from '@oodseg/backend';
import { SCENE_CLASSES } from '@oodseg/datasets';
import * as tf from '@tensorflow/tfjs-core';
import { createModel, loadModelSpec, modelSpec, readVariables } from '@oodseg/models';
import { saveModel, setCalibration, trainedTasks, type ModelSpecOptions } from '@oodseg/models';
import { train } from '@oodseg/train';
import { beforeAll, expect, test } from 'vitest';
import { expectRefusal, folderWith } from '#testing/folders';
import { SMALL_RUN, writeSceneFolder } from '#testing/scene-folder';
import { describeStart, inheritSettings, modelFrom } from '../src/training/fine-tune.js';
import { planRun } from '../src/training/plan.js';

beforeAll(() => useBackend('onnx'));

const named = (...names: string[]) => names.map((name) => ({ ...SCENE_CLASSES[0], name }));

/** Saves a calibrated model, and gives its weights. */
async function writeSource(dir: string, options: ModelSpecOptions) {
  const model = await createModel(modelSpec({ ...SMALL_RUN, ...options }), { seed: 7 });
  setCalibration(model, { energy: { threshold: 1, falsePositiveRate: 0.05 } });
  await saveModel(model, dir);
  return readVariables(model.variables()).finally(() => model.dispose());
}

test.for([
  ['c-plus-one', 2],
  ['two-head', -1],
] as const)('%s to c-plus-one keeps the rows of shared classes', async ([recipe, outlierRow]) => {
  const dir = await folderWith();
  const old = await writeSource(dir, { recipe, classes: named('road', 'sky') });
  const classes = named('sky', 'cone', 'road');
  const spec = modelSpec({ ...SMALL_RUN, recipe: 'c-plus-one', classes });
  const models = [await modelFrom(dir, spec, 0), await createModel(spec)];
  const [tuned, fresh] = await Promise.all(models.map((one) => readVariables(one.variables())));

  const heads = { class_head: [1, -1, 0], 'auxiliary_heads.2': [1, -1, 0, outlierRow] };
  for (const [head, oldRows] of Object.entries(heads)) {
    const name = `${head}.conv/kernel`;
    const row = (weights: typeof old, index: number): Float32Array => {
      const { shape, data } = weights.get(name)!;
      return data.filter((_, at) => at % shape[3] === index);
    };
    for (const [at, oldRow] of oldRows.entries()) {
      expect(row(tuned, at)).toEqual(oldRow < 0 ? row(fresh, at) : row(old, oldRow));
    }
    expect(models[0].isPretrained(name)).toBe(false);
  }
  for (const name of [...tuned.keys()].filter((one) => !/^(class|aux).*\.conv\//.test(one))) {
    expect(tuned.get(name)).toEqual(old.get(name) ?? fresh.get(name));
    expect(models[0].isPretrained(name)).toBe(old.has(name));
  }
  for (const model of models) model.dispose();
});

test('a fine-tuning run inherits the model, leaves it alone, and resumes without it', async () => {
  const dir = await folderWith();
  const [from, whole, stopped] = ['source', 'whole', 'stopped'].map((name) => join(dir, name));
  const preprocessing = { shorterSide: 96, mean: [0.1, 0.2, 0.3] };
  await writeSource(from, { recipe: 'c-way', classes: named('road', 'cone'), preprocessing });
  const weightsOf = (run: string): Promise<Buffer> => readFile(join(run, 'weights.safetensors'));
  const before = await weightsOf(from);
  const data = await writeSceneFolder(dir, { train: 4 });
  const settings = { ...data, from, recipe: 'two-head', steps: 3, batchSize: 2, crop: 64 };

  await expectRefusal(() => train({ ...settings, out: from }), 'choose another --out');
  await expectRefusal(() => train({ ...settings, out: whole, backbone: 'resnet18' }), '"tiny"');
  expect(existsSync(whole)).toBe(false);
  await train({ ...settings, out: whole });
  await train({ ...settings, out: stopped, signal: AbortSignal.abort() });
  expect((await weightsOf(from)).equals(before)).toBe(true);
  await rm(from, { recursive: true });
  await train({ ...settings, out: stopped, resume: true });

  expect((await weightsOf(stopped)).equals(await weightsOf(whole))).toBe(true);
  expect(await loadModelSpec(stopped)).toMatchObject({ backbone: 'tiny', preprocessing });
  expect(await readFile(join(stopped, 'model.json'), 'utf8')).not.toMatch(/calibration|energy/);
});

test.for(['panoptic-deeplab', 'fpn-mask-rcnn'])(
  'the depth head of %s keeps its unit, or starts again at 20 m in another',
  async (architecture) => {
    const from = await folderWith();
    const body = { backbone: 'tiny', architecture, width: 8, classes: SCENE_CLASSES };
    const source = await createModel(modelSpec({ ...body, tasks: { depth: 'metres' } }));
    source
      .variables()
      .get('depth.conv/bias')!
      .assign(tf.ones([1]));
    source.exampleCounts.depth!.assign(tf.ones([1]));
    await saveModel(source, from);
    source.dispose();

    async function start(tasks?: ModelSpecOptions['tasks']) {
      const { spec } = await planRun(await inheritSettings(from, { data: 'scenes', from, tasks }));
      const model = await modelFrom(from, spec, 0);
      const depth = tf.tidy(() => model.forward(tf.zeros([1, 32, 32, 3])).depth?.dataSync()[0]);
      const { depth: isTrained } = await trainedTasks(model);
      model.dispose();
      return { unit: spec.tasks?.depth, depth, isTrained, note: await describeStart(from, spec) };
    }
    expect(await start()).toMatchObject({ unit: 'metres', depth: 40, isTrained: true });
    const anew = { unit: 'log', depth: expect.closeTo(Math.log(20), 5), isTrained: false };
    expect(await start({ depth: 'log' })).toMatchObject(anew);
    expect((await start({ depth: false })).note).toMatch(/classes\. This run trains no depth, so/);
  },
);
