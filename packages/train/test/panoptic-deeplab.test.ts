import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { jit, useBackend } from '@oodseg/backend';
import { allFinite, classesFromNames, Random, type Sample } from '@oodseg/core';
import { centreTargets, depthTargets, mixedBatch, stackTargets } from '@oodseg/data-pasting';
import { generateScene, SCENE_CLASSES, sceneNegatives } from '@oodseg/datasets';
import { createModel, createPredictor, modelSpec, readVariables } from '@oodseg/models';
import { RECIPES, trainedTasks, type Model, type ModelSpecOptions } from '@oodseg/models';
import { expectRefusal } from '#testing/folders';
import { scaledError, seededTensor, seededValues } from '#testing/gradients';
import { objectiveOf } from '../src/training/objectives/index.js';
import type { Objective, StepContext } from '../src/training/objectives/objective.js';
import { planRun } from '../src/training/plan.js';
import type { Settings } from '../src/training/settings.js';
import { createTrainingStep, type StepResult } from '../src/training/step.js';

function smallModel(changes: Partial<ModelSpecOptions> = {}): Promise<Model> {
  const small = { architecture: 'panoptic-deeplab', backbone: 'tiny', recipe: 'c-way', width: 8 };
  return createModel(modelSpec({ ...small, classes: SCENE_CLASSES, ...changes }));
}

const targetsFor = (things: number[]) => (crop: Omit<Sample, 'image'>) => ({
  ...centreTargets(crop, { things }),
  ...depthTargets(crop, { things }),
});

beforeAll(() => useBackend('onnx'));

describe('against the PyTorch twin', () => {
  // Written by `python -m reference.golden.panoptic`, which makes the same weights and batch.
  const golden: {
    predicted: Record<'classLogits' | 'centres' | 'offsets' | 'depth', number[]>;
    terms: Record<string, number>;
    loss: number;
    stemGradient: number[];
  } = JSON.parse(readFileSync(new URL('fixtures/panoptic.json', import.meta.url), 'utf8'));
  const [height, width] = [70, 134];
  const [kindLabels, kindInstances] = [
    [0, 1, 2, 2, 3, 3, 254, 255],
    [0, 0, 1, 2, 3, 0, 4, 0],
  ];
  const [patches, noise] = [seededValues(3 * 49, 2), seededValues(3 * height * width, 3)];
  const truths = [0, 1, 2].map((index) => {
    const kinds = Uint8Array.from({ length: height * width }, (_, at) => {
      const [row, column] = [Math.floor(at / width / 10), Math.floor((at % width) / 20)];
      return 4 * (patches[49 * index + 7 * row + column] + 1);
    });
    const metres = noise.slice(index * kinds.length, (index + 1) * kinds.length);
    return {
      labels: { height, width, data: kinds.map((kind) => kindLabels[kind]) },
      instances: { height, width, data: Int32Array.from(kinds, (kind) => kindInstances[kind]) },
      depth: { height, width, data: metres.map((value) => Math.max(40 * value + 30, 0)) },
    };
  });
  let model: Model;
  let images: tf.Tensor4D;

  beforeAll(async () => {
    const classes = classesFromNames([...'abcd']).map((info, at) => ({ ...info, isThing: at > 1 }));
    model = await smallModel({ classes, width: 48 });
    for (const [name, variable] of model.variables()) {
      const { shape, size, rank } = variable;
      const values = seededValues(size, crc32(name)).map((value) =>
        rank === 4
          ? value * Math.sqrt((3 * shape[3]!) / size)
          : +/(gamma|variance)$/.test(name) + value / 4,
      );
      variable.assign(tf.tensor(values, shape));
    }
    images = tf.mul(seededTensor([3, height, width, 3], 1), tf.tensor([1, 2, 3], [3, 1, 1, 1]));
  });

  test('the four outputs of a prediction match', async () => {
    const outputs = model.forward(tf.slice(images, 0, 1), { normalized: true });
    for (const [name, expected] of Object.entries(golden.predicted)) {
      const values = await outputs[name as keyof typeof golden.predicted]!.data();
      expect(scaledError(values, expected), name).toBeLessThan(1e-5);
    }
  });

  test('the targets, every loss term and the gradient of the stem match', async () => {
    const arrays = stackTargets(
      truths.map((truth) => ({
        ...targetsFor([2, 3])(truth),
        labels: { data: truth.labels.data, shape: [height, width] },
      })),
    );
    const targets = Object.fromEntries(
      Object.entries(arrays).map(([name, { data, shape }]) => [name, tf.tensor(data, shape)]),
    );
    const { terms } = objectiveOf(model.spec);
    const stem = model.variables().get('conv1/kernel')!;
    const values: Record<string, tf.Scalar> = {};
    const total = (): tf.Scalar => {
      // Without a seed there is no dropout, whose masks the twin could not share.
      const outputs = model.forward(images, { training: true, normalized: true });
      const context = { model, targets } as unknown as StepContext;
      const weighted = Object.entries(terms).map(([name, term]) => {
        values[name] = tf.keep(term.compute(outputs, targets.labels as tf.Tensor3D, {}, context));
        return tf.mul<tf.Scalar>(values[name], term.weight);
      });
      return tf.addN(weighted);
    };
    const result = jit(() => ({ ...tf.variableGrads(total, [stem]), values }))();

    expect(Object.keys(result.values)).toEqual(Object.keys(golden.terms));
    for (const [name, expected] of Object.entries(golden.terms)) {
      expect((await result.values[name].data())[0] / expected, name).toBeCloseTo(1, 4);
    }
    expect((await result.value.data())[0] / golden.loss).toBeCloseTo(1, 4);
    expect(scaledError(await result.grads[stem.name].data(), golden.stemGradient)).toBeLessThan(
      2e-3,
    );
  });
});

const SIZE = { width: 96, height: 64 };
const scene = generateScene({ random: new Random(1), size: SIZE });
const FRAMES = {
  full: scene,
  noDepth: { ...scene, depth: undefined },
  labelsOnly: { image: scene.image, labels: scene.labels },
};

/** One step for each of `frames`. */
async function trainOn(
  model: Model,
  frames: Sample[],
  objective?: Objective,
): Promise<StepResult[]> {
  const step = createTrainingStep(model, { objective, returnGradients: true });
  const results = [];
  for (const [done, frame] of frames.entries()) {
    const batch = await mixedBatch({
      ...{ seed: 1, step: done, batchSize: 2, crop: SIZE, negativeShare: 0 },
      inliers: { length: 1, load: async () => frame },
      negatives: objectiveOf(model.spec).needsNegatives ? sceneNegatives() : undefined,
      targets: targetsFor([5, 6]),
    });
    results.push(await step.run(batch, { step: done + 1, learningRate: 0.01 }));
  }
  step.dispose();
  return results;
}

function branchesThatLearn({ gradients }: StepResult): string[] {
  return ['semantic', 'instance', 'depth'].filter((branch) =>
    [...gradients].some(([name, values]) => name.startsWith(`${branch}.`) && values.some(Boolean)),
  );
}

async function expectFiniteWeights(model: Model): Promise<void> {
  const weights = [...(await readVariables(model.variables()))];
  expect(weights.filter(([, { data }]) => !allFinite(data)).map(([name]) => name)).toEqual([]);
}

test('frames of every kind go through one compiled program, and train the heads that they can', async () => {
  const model = await smallModel({ recipe: 'dirichlet' });
  const forward = vi.spyOn(model, 'forward');
  const results = await trainOn(model, [
    FRAMES.labelsOnly,
    FRAMES.noDepth,
    FRAMES.full,
    FRAMES.labelsOnly,
  ]);
  expect(forward).toHaveBeenCalledTimes(1);
  expect(results.map((result) => branchesThatLearn(result).join())).toEqual([
    'semantic',
    'semantic,instance',
    'semantic,instance,depth',
    'semantic',
  ]);
  expect(results[3].terms).toMatchObject({ centre: 0, offset: 0, depth: 0 });
  await expectFiniteWeights(model);
  model.dispose();
});

test.each([
  ['labelsOnly', { instances: false, depth: false }],
  ['noDepth', { instances: true, depth: false }],
  ['full', { instances: true, depth: true }],
] as const)('after %s frames, the heads that report are %j', async (kind, trained) => {
  const model = await smallModel({ tasks: { instances: true, depth: 'metres' } });
  await trainOn(model, [FRAMES[kind]]);
  expect(await trainedTasks(model)).toEqual(trained);
  // Whatever the weights are, every pixel is now a car's and a centre.
  const set = (name: string, values: number[]) =>
    model.variables().get(name)!.assign(tf.tensor(values));
  set('class_head.conv/bias', [0, 0, 0, 0, 0, 0, 100]);
  set('instance.centres.conv/bias', [4]);
  const predictor = createPredictor(model, { depth: true });
  const { instances = [], depth } = await predictor.predict(scene.image);
  expect({ instances: instances.length > 0, depth: depth !== undefined }).toEqual(trained);
  expect(instances.some(({ distance }) => distance !== undefined)).toBe(trained.depth);
  predictor.dispose();
  model.dispose();
});

test.for([
  [{ depth: 0 }, { instances: true, depth: false }],
  [
    { centre: 0, offset: 0 },
    { instances: false, depth: true },
  ],
] as const)('a head is not trained by the loss weights %j', async ([lossWeights, trained]) => {
  const model = await smallModel();
  await trainOn(model, [FRAMES.full], objectiveOf(model.spec, lossWeights));
  expect(await trainedTasks(model)).toEqual(trained);
  model.dispose();
});

test.for([
  ['centreTargets', {}],
  ['depthTargets', { tasks: { instances: false } }],
  ['boxTargets', { architecture: 'fpn-mask-rcnn' }],
] as const)('a batch without the targets of %s is refused', async ([maker, changes]) => {
  const model = await smallModel(changes);
  const inliers = { length: 1, load: async () => scene };
  const batch = await mixedBatch({ inliers, seed: 1, step: 0, batchSize: 2, crop: SIZE });
  const step = createTrainingStep(model);
  await expectRefusal(() => step.run(batch, { step: 1, learningRate: 0.01 }), maker);
  step.dispose();
  model.dispose();
});

test.each(Object.keys(RECIPES))('the %s recipe trains and predicts on it', async (recipe) => {
  const model = await smallModel({ recipe, tasks: { instances: false, depth: false } });
  const [result] = await trainOn(model, [scene]);
  expect(branchesThatLearn(result)).toEqual(['semantic']);
  await expectFiniteWeights(model);
  const predictor = createPredictor(model, { passes: 2 });
  const { outlier } = await predictor.predict(scene.image);
  expect(outlier).toMatchObject(SIZE);
  expect(allFinite(outlier.data)).toBe(true);
  predictor.dispose();
  model.dispose();
});

test('the defaults for scenes follow the recipe and the heads, and give way key by key', async () => {
  const configOf = async (settings: Settings) =>
    (await planRun({ data: 'scenes', architecture: 'panoptic-deeplab', ...settings })).config;
  expect(await configOf({ recipe: 'dirichlet', lossWeights: { depth: 5 } })).toMatchObject({
    lossWeights: { centre: 50, depth: 5 },
    recipeOptions: { crossEntropyWarmup: 1 },
  });
  const literal = await configOf({ recipe: 'dirichlet', recipeOptions: { mode: 'literal' } });
  expect(literal.recipeOptions.crossEntropyWarmup).toBe(0.1);
  const plain = await configOf({ recipe: 'c-way', tasks: { instances: false, depth: false } });
  expect(Object.keys(plain.lossWeights)).toEqual(['crossEntropy', 'auxiliary']);
});
