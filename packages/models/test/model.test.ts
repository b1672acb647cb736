import * as tf from '@tensorflow/tfjs-core';
import { describe, expect, test } from 'vitest';
import { BACKBONES } from '@oodseg/backbones';
import { classesFromNames, InputError } from '@oodseg/core';
import { PAPER_LADDER, SLIM_LADDER } from '@oodseg/heads';
import { createModel, modelSpec, readVariables, RECIPES } from '@oodseg/models';
import { batchOf, classes, ladder, noiseImage, smallModel } from './small-model.js';

describe('modelSpec', () => {
  test('fills defaults that suit the backbone', () => {
    expect(modelSpec({ classes, preprocessing: { scale: undefined } })).toEqual({
      backbone: 'resnet18',
      architecture: 'ladder',
      recipe: 'two-head',
      recipeOptions: { outlierAux: false },
      ladder: SLIM_LADDER,
      classes,
      preprocessing: { mean: [0.485, 0.456, 0.406], std: [0.229, 0.224, 0.225], scale: 1 },
      thresholds: {},
    });
    const spec = modelSpec({ classes, backbone: 'resnet50', ladder: { pyramid: 64 } });
    expect(spec.ladder).toEqual({ ...PAPER_LADDER, pyramid: 64 });
    expect(modelSpec(spec)).toEqual(spec);
  });

  test.each([
    [{ backbone: 'vgg' }, /Unknown backbone "vgg".*resnet18/],
    [{ architecture: 'unet' }, /Unknown architecture "unet".*ladder/],
    [{ recipe: 'constructor' }, /Unknown recipe "constructor".*two-head/],
    [{ classes: [] }, /"classes"/],
    [{ classes: classesFromNames(Array.from({ length: 255 }, (_, i) => `c${i}`)) }, /"classes"/],
    [{ ladder: { blocks: [8, 8] } }, /"ladder.blocks"/],
    [{ ladder: { pyramid: 1e9 } }, /"ladder.pyramid"/],
    [{ preprocessing: { scale: 0 } }, /"preprocessing.scale"/],
  ])('refuses a bad option (%#)', (options, message) => {
    expect(() => modelSpec({ classes, ...options })).toThrow(InputError);
    expect(() => modelSpec({ classes, ...options })).toThrow(message);
  });
});

test.each(Object.keys(RECIPES))(
  '%s gives any auxiliary logits in training only',
  async (recipe) => {
    const images = batchOf(noiseImage(47, 33));
    const before = tf.memory().numTensors;
    const model = await smallModel({ recipe });
    const [inference, training] = [
      model.forward(images),
      model.forward(images, { training: true }),
    ];
    expect(inference.classLogits.shape).toEqual([1, 9, 12, 3]);
    expect(inference.features.shape).toEqual([1, 9, 12, 4]);
    expect(inference.auxiliaryLogits).toEqual([]);
    const width = recipe === 'c-plus-one' ? 4 : 3;
    const shapes = [
      [1, 2, 2, width],
      [1, 3, 3, width],
      [1, 5, 6, width],
    ];
    const isDirichlet = ['dirichlet', 'prior', 'evidential'].includes(recipe);
    expect(training.auxiliaryLogits.map(({ shape }) => shape)).toEqual(isDirichlet ? [] : shapes);
    tf.dispose([{ ...inference }, { ...training }]);
    model.dispose();
    expect(tf.memory().numTensors).toBe(before);
  },
);

test.each(Object.keys(BACKBONES))('%s takes the ladder at an odd size', async (backbone) => {
  const model = await createModel(modelSpec({ classes, ladder, backbone }), { weights: 'none' });
  const logits = tf.tidy(() => model.forward(batchOf(noiseImage(7, 9))).classLogits);
  expect(logits.shape).toEqual([1, 3, 2, 3]);
  expect(logits.dataSync().every(Number.isFinite)).toBe(true);
  model.dispose();
});

test('names and initial weights depend on the spec and the seed alone', async () => {
  const weightsOf = async (seed: number) => readVariables((await smallModel({}, seed)).variables());
  const [first, again, other] = [await weightsOf(1), await weightsOf(1), await weightsOf(2)];
  for (const [name, { data }] of first) {
    expect(tf.util.arraysEqual(again.get(name)!.data, data), name).toBe(true);
    if (name.endsWith('kernel')) expect(other.get(name)!.data[0], name).not.toBe(data[0]);
  }
});

test('statistics are not trainable, and nothing is pretrained without weights', async () => {
  const model = await createModel(modelSpec({ classes, ladder, backbone: 'tiny' }));
  for (const [name, variable] of model.variables()) {
    expect(variable.trainable, name).toBe(!name.includes('moving_'));
    expect(model.isPretrained(name)).toBe(false);
  }
});

test('a missing weights file is named, and leaks nothing', async () => {
  const before = tf.memory().numTensors;
  const spec = modelSpec({ classes, ladder, backbone: 'tiny' });
  await expect(createModel(spec, { weights: 'absent.safetensors' })).rejects.toThrow(/absent/);
  expect(tf.memory().numTensors).toBe(before);
});
