import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { jit, useBackend } from '@oodseg/backend';
import { createPredictor, GENERAL_SCORES, modelSpec, readVariables } from '@oodseg/models';
import { RECIPES, saveModel, SCORES, type Model } from '@oodseg/models';
import { expectRefusal, folderWith } from '#testing/folders';
import { batchOf, classes, noiseImage, smallModel } from './small-model.js';

const NAMES = Object.keys(RECIPES);
const image = noiseImage(30, 20);
const seedOf = (value: number) => tf.scalar(value, 'int32');

test.each(NAMES)('%s lists the general scores, and only scores that exist', (recipe) => {
  const { scores } = RECIPES[recipe];
  expect(scores).toEqual(expect.arrayContaining([...GENERAL_SCORES]));
  expect(Object.keys(SCORES)).toEqual(expect.arrayContaining([...scores]));
});

test('a spec holds every option of its recipe, and no other', async () => {
  const optionsOf = (recipe: string, recipeOptions: object) =>
    modelSpec({ classes, recipe, recipeOptions }).recipeOptions;
  expect(optionsOf('mc-dropout', { dropout: undefined })).toEqual({ dropout: 0.2 });
  expect(optionsOf('energy-margin', { inlierMargin: -9 })).toEqual({
    inlierMargin: -9,
    outlierMargin: -6,
  });
  await expectRefusal(() => optionsOf('c-way', { dropout: 0.5 }), 'c-way', 'dropout', 'mc-dropout');
  await expectRefusal(() => optionsOf('mc-dropout', { dropout: 1 }), 'dropout');
  await expectRefusal(() => optionsOf('mc-dropout', { rate: 0.5 }), 'rate');
});

describe('on plain tfjs', () => {
  beforeAll(() => useBackend('cpu'));

  test('a new process loads a model of every recipe, and predicts the same', async () => {
    const root = await folderWith();
    const expected = [];
    for (const recipe of NAMES) {
      const model = await smallModel({ recipe });
      await saveModel(model, join(root, recipe));
      const { classes, outlier } = await createPredictor(model, { passes: 2 }).predict(image);
      expected.push([[...classes.data], [...outlier.data]]);
    }
    const program = `
      import { useBackend } from '@oodseg/backend';
      import { createPredictor, loadModel } from '@oodseg/models';
      await useBackend('cpu');
      const image = { width: 30, height: 20, data: Uint8Array.of(${image.data.join()}) };
      const results = [];
      for (const dir of process.argv.slice(1)) {
        const predictor = createPredictor(await loadModel(dir), { passes: 2 });
        const { classes, outlier } = await predictor.predict(image);
        results.push([[...classes.data], [...outlier.data]]);
      }
      console.log(JSON.stringify(results));`;
    const dirs = NAMES.map((recipe) => join(root, recipe));
    const flags = ['--import', 'tsx', '--input-type=module', '--eval', program, ...dirs];
    const output = execFileSync(process.execPath, flags, { encoding: 'utf8', stdio: 'pipe' });
    expect(JSON.parse(output)).toEqual(expected);
  });

  test('a normalised image gives the same logits, and has a gradient', async () => {
    const model = await smallModel();
    const input = model.normalize(batchOf(image));
    const logitsOf = (x: tf.Tensor) =>
      model.forward(x as tf.Tensor4D, { normalized: true }).classLogits;
    expect(logitsOf(input).dataSync()).toEqual(
      model.forward(batchOf(image)).classLogits.dataSync(),
    );

    const total = (x: tf.Tensor) => tf.sum(logitsOf(x));
    const gradient = tf.grad(total)(input);
    const nudge = tf.mul(tf.div(gradient, tf.norm(gradient)), 1e-2);
    const rise = tf.sub(total(tf.add(input, nudge)), total(tf.sub(input, nudge)));
    expect(rise.dataSync()[0] / 2e-2 / tf.norm(gradient).dataSync()[0]).toBeCloseTo(1, 1);
  });

  test('a seed turns dropout on at its rate, and leaves batch norm frozen', async () => {
    const model = await smallModel({ recipe: 'mc-dropout', recipeOptions: { dropout: 0.5 } });
    const twice = tf.tile(batchOf(noiseImage(64, 64)), [2, 1, 1, 1]);
    const before = await readVariables(model.variables());
    const zerosOf = (seed?: tf.Scalar) => tf.equal(model.forward(twice, { seed }).features, 0);
    const share = (mask: tf.Tensor) => tf.mean(tf.cast(mask, 'float32')).dataSync()[0];
    const [first, again, other] = [1, 1, 2].map((seed) => zerosOf(seedOf(seed)));

    expect(share(zerosOf())).toBe(0);
    expect(share(first)).toBeCloseTo(0.5, 1);
    expect(share(tf.equal(first, again))).toBe(1);
    expect(share(tf.equal(first, other))).toBeCloseTo(0.5, 1);
    expect(share(tf.equal(tf.slice(first, 0, 1), tf.slice(first, 1, 1)))).toBeCloseTo(0.5, 1);
    expect(await readVariables(model.variables())).toEqual(before);
  });

  test('dropout follows each residual path and upsampling block, in mc-dropout alone', async () => {
    const dropouts = ({ network }: Model) =>
      network.layers.map(({ name }) => name).filter((name) => name.endsWith('.dropout'));
    expect(dropouts(await smallModel({ recipe: 'mc-dropout' }))).toEqual([
      ...[1, 2, 3, 4].map((stage) => `layer${stage}.0.dropout`),
      ...[0, 1, 2].map((block) => `ladder.blocks.${block}.dropout`),
    ]);
    expect(dropouts(await smallModel())).toEqual([]);
  });
});

describe('compiled', () => {
  test('dropout takes its seed as an input, and draws the masks of plain tfjs', async () => {
    const logitsOn = async (backend: string) => {
      await useBackend(backend);
      const model = await smallModel({ recipe: 'mc-dropout' });
      const run = jit((x: tf.Tensor4D, seed: tf.Scalar) => model.forward(x, { seed }).classLogits);
      const seeds = [5, 2 ** 31 - 1];
      const logits = await Promise.all(
        seeds.map((seed) => run(batchOf(image), seedOf(seed)).data()),
      );
      run.dispose();
      return logits;
    };
    const [plain, compiled] = [await logitsOn('cpu'), await logitsOn('onnx')];
    expect(plain[0]).not.toEqual(plain[1]);
    plain.forEach((logits, at) => tf.test_util.expectArraysClose(compiled[at], logits, 1e-3));
  });

  test.each(NAMES)('%s gives maps of exactly 350×525 and 33×47', async (recipe) => {
    await useBackend('onnx');
    const model = await smallModel({ recipe });
    const predictor = createPredictor(model, { passes: 2 });
    for (const [width, height] of [
      [525, 350],
      [47, 33],
    ]) {
      const { classes, outlier } = await predictor.predict(noiseImage(width, height));
      for (const map of [classes, outlier]) {
        expect([map.width, map.height, map.data.length]).toEqual([width, height, width * height]);
      }
      expect(classes.data.every((label) => label < 3)).toBe(true);
      expect(outlier.data.every(Number.isFinite)).toBe(true);
    }
    predictor.dispose();
    model.dispose();
  });
});
