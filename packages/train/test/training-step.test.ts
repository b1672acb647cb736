import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { Random } from '@oodseg/core';
import { mixedBatch, type Batch } from '@oodseg/data-pasting';
import { generateScene, SCENE_CLASSES, sceneNegatives } from '@oodseg/datasets';
import { createModel, modelSpec, readVariables, RECIPES, type Model } from '@oodseg/models';
import { beforeAll, expect, test } from 'vitest';
import { SMALL_RUN } from '#testing/scene-folder';
import { objectiveOf, OBJECTIVES } from '../src/training/objectives/index.js';
import { createTrainingStep } from '../src/training/step.js';

const FIRST = { step: 1, learningRate: 0.01 };
let batch: Batch;

function smallModel(recipe: string): Promise<Model> {
  return createModel(modelSpec({ ...SMALL_RUN, classes: SCENE_CLASSES, recipe }));
}

beforeAll(async () => {
  await useBackend('onnx');
  batch = await mixedBatch({
    inliers: { length: 4, load: async (index) => generateScene({ random: new Random(index) }) },
    negatives: sceneNegatives(),
    ...{ seed: 0, step: 0, batchSize: 4, crop: { width: 96, height: 64 } },
  });
});

test('every recipe has an objective', () => {
  expect(Object.keys(OBJECTIVES).sort()).toEqual(Object.keys(RECIPES).sort());
});

test.each(Object.keys(OBJECTIVES))(
  '%s lowers each of its terms and leaks nothing',
  async (recipe) => {
    const model = await smallModel(recipe);
    const tensorsBefore = tf.memory().numTensors;
    const trainingStep = createTrainingStep(model);
    const results = await Promise.all(
      Array.from({ length: 25 }, (_, done) =>
        trainingStep.run(batch, { ...FIRST, step: done + 1 }),
      ),
    );
    const [first, last] = [results[0], results[24]];
    const terms = Object.entries(OBJECTIVES[recipe].terms);
    const total = terms.reduce((sum, [name, { weight }]) => sum + weight * first.terms[name], 0);
    expect(first.loss).toBeCloseTo(total, 5);
    for (const [name] of terms) expect(last.terms[name], name).toBeLessThan(first.terms[name]);
    expect(last.loss).toBeLessThan(first.loss / 2);
    trainingStep.dispose();
    expect(tf.memory().numTensors).toBe(tensorsBefore);
    model.dispose();
  },
);

test("every weight has a gradient, and Adam's first step is its rate against its sign", async () => {
  const model = {
    ...(await smallModel('two-head')),
    isPretrained: (name: string) => name.includes('conv'),
  };
  const before = await readVariables(model.variables());
  const trainingStep = createTrainingStep(model, { returnGradients: true });
  const { gradients } = await trainingStep.run(batch, FIRST);
  const after = await readVariables(model.variables());

  const trainable = [...model.variables()].filter(([, { trainable }]) => trainable);
  expect([...gradients.keys()].sort()).toEqual(trainable.map(([name]) => name).sort());
  const ratesSeen = new Set<number>();
  for (const [name, gradient] of gradients) {
    const steepest = gradient.reduce(
      (best, g, at) => (Math.abs(g) > Math.abs(gradient[best]) ? at : best),
      0,
    );
    const slope = gradient[steepest];
    const rate = FIRST.learningRate * (model.isPretrained(name) ? 0.25 : 1);
    const moved = after.get(name)!.data[steepest] - before.get(name)!.data[steepest];
    expect(moved, name).toBeCloseTo((-rate * slope) / (Math.abs(slope) + 1e-8), 5);
    ratesSeen.add(rate);
  }
  expect(ratesSeen.size).toBe(2);
  trainingStep.dispose();
  model.dispose();
});

test('loss weights replace those of the terms that they name', () => {
  const { terms } = objectiveOf('two-head', { outlierHead: 1 });
  expect([terms.crossEntropy.weight, terms.outlierHead.weight]).toEqual([0.6, 1]);
  expect(OBJECTIVES['two-head'].terms.outlierHead.weight).toBe(0.2);
  expect(() => objectiveOf('c-way', { outlierHead: 1 })).toThrow(/outlierHead.*crossEntropy/);
});
