import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { IGNORE_LABEL, OUTLIER_LABEL, Random } from '@oodseg/core';
import { mixedBatch, type Batch } from '@oodseg/data-pasting';
import { generateScene, SCENE_CLASSES, sceneNegatives } from '@oodseg/datasets';
import { dirichletLoss, evidentialLoss, priorNetworkLoss } from '@oodseg/losses';
import { createModel, modelSpec, readVariables, RECIPES, type Model } from '@oodseg/models';
import type { ModelSpec, RecipeOptions } from '@oodseg/models';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { SMALL_RUN } from '#testing/scene-folder';
import { objectiveOf, OBJECTIVES } from '../src/training/objectives/index.js';
import { createTrainingStep, type StepResult, type TrainingStep } from '../src/training/step.js';

const FIRST = { step: 1, learningRate: 0.01 };
let batch: Batch;

function specOf(recipe: string, recipeOptions?: RecipeOptions): ModelSpec {
  return modelSpec({ ...SMALL_RUN, classes: SCENE_CLASSES, recipe, recipeOptions });
}

function smallModel(recipe: string, recipeOptions?: RecipeOptions): Promise<Model> {
  return createModel(specOf(recipe, recipeOptions));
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

/** The terms that see only outliers. */
const OUTLIER_TERMS = ['uniformKl', 'outlierDensity'];

function relabelled(change: (label: number) => number): Batch {
  return { ...batch, labels: batch.labels.map(change) };
}

function expectFinite({ loss, gradients }: StepResult): void {
  expect(Number.isFinite(loss)).toBe(true);
  for (const [name, values] of gradients) expect(values.every(Number.isFinite), name).toBe(true);
}

describe.each<[string, RecipeOptions?]>([
  ...Object.keys(OBJECTIVES).map((recipe): [string] => [recipe]),
  ['two-head', { outlierAux: true }],
  ['dirichlet', { mode: 'literal' }],
])('%s %j', (recipe, recipeOptions) => {
  let model: Model;
  let trainingStep: TrainingStep;
  let tensorsBefore: number;
  const still = (some: Batch) => trainingStep.run(some, { step: 1, learningRate: 0 });

  beforeAll(async () => {
    model = await smallModel(recipe, recipeOptions);
    tensorsBefore = tf.memory().numTensors;
    trainingStep = createTrainingStep(model, { returnGradients: true });
  });

  afterAll(() => {
    trainingStep.dispose();
    expect(tf.memory().numTensors).toBe(tensorsBefore);
    model.dispose();
  });

  test('reaches every weight, and lowers each of its terms', async () => {
    const results = [];
    for (let step = 1; step <= 25; step++)
      results.push(await trainingStep.run(batch, { ...FIRST, step }));
    const [first, last] = [results[0], results[24]];
    const { terms, state } = objectiveOf(model.spec);
    let total = 0;
    for (const [name, { weight, steeredBy }] of Object.entries(terms)) {
      total += weight * first.terms[name] * (steeredBy ? state!.initial[steeredBy] : 1);
      // A steered term is held at a budget, and the density's value is not what its gradient lowers.
      if (steeredBy || name === 'outlierDensity') continue;
      expect(last.terms[name], name).toBeLessThan(first.terms[name]);
    }
    expect(first.loss).toBeCloseTo(total, 4);
    expect(last.loss).toBeLessThan(first.loss * 0.6);
    const trainable = [...model.variables()].filter(([, { trainable }]) => trainable);
    expect([...first.gradients.keys()].sort()).toEqual(trainable.map(([name]) => name).sort());
  });

  test('is finite without outliers, with only outliers, and with no labels', async () => {
    const ordinary = await still(relabelled((label) => (label === OUTLIER_LABEL ? 0 : label)));
    expectFinite(ordinary);
    for (const [name, value] of Object.entries(ordinary.terms)) {
      expect(value === 0, name).toBe(OUTLIER_TERMS.includes(name));
    }
    expectFinite(await still(relabelled(() => OUTLIER_LABEL)));
    const unlabelled = await still(relabelled(() => IGNORE_LABEL));
    const { ilvi, ...ofLabels } = unlabelled.terms;
    expect(Object.values(ofLabels).every((value) => value === 0)).toBe(true);
    // The latent layer's term needs no labels.
    if (ilvi !== undefined) return expectFinite(unlabelled);
    expect([...unlabelled.gradients.values()].every((all) => all.every((g) => g === 0))).toBe(true);
  });

  test('is finite on extreme logits', async () => {
    for (const [name, bias] of model.variables()) {
      if (!name.endsWith('/bias') || name.startsWith('ilvi.')) continue;
      const extremes = Array.from({ length: bias.size }, (_, at) => (at % 2 ? 1e20 : -1e20));
      tf.tidy(() => bias.assign(tf.tensor(extremes)));
    }
    const result = await still(batch);
    // These two have no cross-entropy, and hardly grow with the logits.
    const isCapped = recipe === 'evidential' || recipeOptions?.mode === 'literal';
    expect(result.loss).toBeGreaterThan(isCapped ? 10 : 1e18);
    expectFinite(result);
  });
});

test('the confidence recipe hints on every second step, and steers λ towards its budget', async () => {
  const model = await smallModel('confidence', { confidenceBudget: 0.5 });
  const trainingStep = createTrainingStep(model);
  const stateOf = async (name: string) => (await trainingStep.objectiveState.get(name)!.data())[0];
  const results = [];
  let lambda = 0.1;
  for (const [done, logit] of [-3, -3, -3, 3, 3].entries()) {
    const weight = (name: string) => model.variables().get(`confidence_head.conv/${name}`)!;
    weight('kernel').assign(tf.zerosLike(weight('kernel')));
    weight('bias').assign(tf.tensor1d([logit]));
    const { loss, terms } = await trainingStep.run(batch, { step: done + 1, learningRate: 0 });
    const base = 0.6 * terms.crossEntropy + 0.4 * terms.auxiliary;
    expect(loss).toBeCloseTo(base + lambda * terms.confidence, 5);
    lambda /= logit < 0 ? 0.99 : 1.01;
    expect(await stateOf('lambda')).toBeCloseTo(lambda, 6);
    results.push(terms.crossEntropy);
  }
  expect([results[2], results[4]]).toEqual([results[0], results[0]]);
  expect(results[1]).toBeLessThan(0.05);
  expect(results[3]).toBeLessThan(results[0]);
  trainingStep.dispose();
  model.dispose();
});

test.each<[string, RecipeOptions, number[]]>([
  ['dirichlet', {}, [0, 0.5, 1]],
  ['dirichlet', { mode: 'literal' }, [0, 0, 1]],
  ['dirichlet', { crossEntropyWarmup: 0 }, [1, 1, 1]],
  ['prior', { crossEntropyWarmup: 0.2 }, [0, 0.25, 0.5]],
  ['evidential', {}, [0, 0.5, 1]],
])('one compiled step of %s %j follows its ramp', async (recipe, recipeOptions, ramps) => {
  const model = await smallModel(recipe, { ...recipeOptions, ilvi: false });
  const classWeights = SCENE_CLASSES.map((_, at) => 1 / (at + 1));
  const trainingStep = createTrainingStep(model, { classWeights });
  const shape = [batch.count, batch.size.height, batch.size.width];
  const images = tf.tensor<tf.Rank.R4>(batch.images, [...shape, 3], 'int32');
  const labels = tf.tensor<tf.Rank.R3>(batch.labels, shape, 'int32');
  const { classLogits } = model.forward(images, { training: true });
  const loss = { prior: priorNetworkLoss, evidential: evidentialLoss }[recipe] ?? dirichletLoss;
  for (const [at, ramp] of ramps.entries()) {
    const position = { step: 1, learningRate: 0, progress: at / 20, epoch: 5 * at };
    const options = { ...recipeOptions, classWeights, ramp };
    const [expected] = await loss(classLogits, labels, options).data();
    expect((await trainingStep.run(batch, position)).loss / expected).toBeCloseTo(1, 3);
  }
  trainingStep.dispose();
  model.dispose();
});

test('a model with the latent layer gets its term, which only the literal mode weighs fully', () => {
  const weightOf = (...choice: Parameters<typeof specOf>) =>
    objectiveOf(specOf(...choice)).terms.ilvi?.weight;
  expect([weightOf('dirichlet'), weightOf('c-way', { ilvi: true })]).toEqual([0.01, 0.01]);
  expect(weightOf('dirichlet', { mode: 'literal' })).toBe(1);
  expect([weightOf('prior'), weightOf('c-way')]).toEqual([undefined, undefined]);
  expect(objectiveOf(specOf('dirichlet'), { ilvi: 0.5 }).terms.ilvi.weight).toBe(0.5);
});

test("dropout masks depend on the run's seed and the step, and on nothing else", async () => {
  const model = await smallModel('mc-dropout');
  const lossesOf = async (seed: number, steps: number[]) => {
    const trainingStep = createTrainingStep(model, { seed });
    const results = await Promise.all(
      steps.map((step) => trainingStep.run(batch, { step, learningRate: 0 })),
    );
    trainingStep.dispose();
    return results.map(({ loss }) => loss);
  };
  const [first, second, firstAgain] = await lossesOf(0, [1, 2, 1]);
  expect(firstAgain).toBe(first);
  expect(new Set([first, second, ...(await lossesOf(1, [1, 2]))]).size).toBe(4);
  model.dispose();
});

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
  const { terms } = objectiveOf(specOf('two-head'), { outlierHead: 1 });
  expect([terms.crossEntropy.weight, terms.outlierHead.weight]).toEqual([0.6, 1]);
  expect(objectiveOf(specOf('two-head')).terms.outlierHead.weight).toBe(0.2);
  expect(() => objectiveOf(specOf('c-way'), { outlierHead: 1 })).toThrow(
    /outlierHead.*crossEntropy/,
  );
});

test('energy margins in the wrong order are refused', () => {
  expect(() => objectiveOf(specOf('energy-margin', { inlierMargin: -1 }))).toThrow(/swap them/);
});
