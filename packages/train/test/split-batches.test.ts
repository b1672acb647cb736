import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { IGNORE_LABEL, Random, thingLabels } from '@oodseg/core';
import { boxTargets, centreTargets, mixedBatch, type Batch } from '@oodseg/data-pasting';
import { generateScene, SCENE_CLASSES, sceneNegatives } from '@oodseg/datasets';
import { createModel, modelSpec, readVariables, type ModelSpec } from '@oodseg/models';
import { createTrainingStep, type TrainingStepOptions } from '@oodseg/train';
import { beforeAll, expect, test } from 'vitest';
import { SMALL_RUN } from '#testing/scene-folder';
import { partsOf, type Part } from '../src/training/parts.js';

beforeAll(() => useBackend('onnx'));

const things = thingLabels(SCENE_CLASSES);
const HALVES = [0, 2].map((start) => ({ start, count: 2 }));

/** The first crops are mostly unlabelled, so the mean of the parts' means is far off. */
async function batchOf(spec: ModelSpec, part?: Part): Promise<Batch> {
  const targets = { 'panoptic-deeplab': centreTargets, 'fpn-mask-rcnn': boxTargets }[
    spec.architecture
  ];
  const batch = await mixedBatch({
    inliers: { length: 4, load: async (index) => generateScene({ random: new Random(index) }) },
    negatives: sceneNegatives(),
    ...{ seed: 0, step: 1, batchSize: 4, part, crop: { width: 64, height: 64 } },
    targets: targets && ((crop) => targets(crop, { things, maxInstances: 8 })),
  });
  if (!part?.start) batch.labels.fill(IGNORE_LABEL, 0, 6000);
  return batch;
}

async function stepOn(spec: ModelSpec, options: TrainingStepOptions, parts?: Part[]) {
  const tensorsBefore = tf.memory().numTensors;
  const model = await createModel(spec);
  const trainingStep = createTrainingStep(model, { ...options, returnGradients: true });
  const batches = await Promise.all((parts ?? [undefined]).map((part) => batchOf(spec, part)));
  const result = await trainingStep.run(batches, { step: 1, learningRate: 0 });
  const weights = await readVariables(
    new Map([...model.variables(), ...trainingStep.objectiveState]),
  );
  trainingStep.dispose();
  model.dispose();
  expect(tf.memory().numTensors).toBe(tensorsBefore);
  return { ...result, weights };
}

/** Absolute for values near 0, which are rounding alone. */
function relativeError(actual: Float32Array, expected: Float32Array): number {
  const squares = (values: Float32Array) => values.reduce((sum, x) => sum + x * x, 0);
  return Math.sqrt(squares(actual.map((x, at) => x - expected[at])) / (squares(expected) + 1e-4));
}

function specOf(choices: object): ModelSpec {
  const body = 'architecture' in choices ? { backbone: 'tiny', width: 8 } : SMALL_RUN;
  return modelSpec({ ...body, classes: SCENE_CLASSES, recipe: 'c-way', ...choices });
}

test('the parts of all ranks cover a batch once, and do not depend on who takes them', () => {
  const all = (batchSize: number, size: number, accumulate: number) =>
    Array.from({ length: size }, (_, rank) =>
      partsOf({ batchSize, accumulate }, { rank, size }),
    ).flat();
  expect(all(8, 3, 1).map(({ start, count }) => [start, count])).toEqual([
    [0, 2],
    [2, 3],
    [5, 3],
  ]);
  expect(all(13, 2, 3)).toEqual(all(13, 6, 1));
  expect(() => all(3, 2, 2)).toThrow(/3 crops cannot be split into 4 parts: use fewer ranks/);
});

test.for([
  // Two means in one term, and parts of two sizes.
  [
    { recipe: 'energy-margin' },
    [
      { start: 0, count: 1 },
      { start: 1, count: 3 },
    ],
  ],
  // Its counts, of the pixels that are right and wrong, depend on the model.
  [{ recipe: 'dirichlet', recipeOptions: { mode: 'literal', ilvi: false } }, HALVES],
  [{ recipe: 'confidence', architecture: 'panoptic-deeplab' }, HALVES],
] as const)('with frozen batch norm, %j in parts is the whole batch', async ([choices, parts]) => {
  const spec = specOf({
    ...choices,
    ...('architecture' in choices && { tasks: { depth: false } }),
  });
  const options = {
    freezeBatchNorm: true,
    classWeights: SCENE_CLASSES.map((_, at) => 1 / (at + 1)),
  };
  const whole = await stepOn(spec, options);
  const split = await stepOn(spec, options, [...parts]);
  for (const [name, value] of Object.entries(whole.terms)) {
    expect(split.terms[name] / value, name).toBeCloseTo(1, 4);
  }
  expect([...split.gradients.keys()]).toEqual([...whole.gradients.keys()]);
  for (const [name, gradient] of whole.gradients) {
    // These read features that have been through dropout, whose masks differ from part to part.
    if (/^instance\.(centres|offsets)\.conv\/kernel/.test(name)) continue;
    expect(relativeError(split.gradients.get(name)!, gradient), name).toBeLessThan(1e-3);
  }
  // The example counts and the objective's state have moved alike, and the statistics not at all.
  expect(split.weights).toEqual(whole.weights);
  const means = [...whole.weights].filter(([name]) => name.endsWith('moving_mean'));
  expect(means.every(([, { data }]) => data.every((mean) => mean === 0))).toBe(true);
});

test('the statistics move once, towards the mean over the parts', async () => {
  const spec = specOf({});
  const [whole, split] = [await stepOn(spec, {}), await stepOn(spec, {}, HALVES)];
  // Only the first batch norm has the same input either way.
  const [name, { data }] = [...whole.weights].find(([name]) => name.endsWith('moving_mean'))!;
  expect(relativeError(split.weights.get(name)!.data, data)).toBeLessThan(1e-4);
});

test('Mask R-CNN in parts has about the losses of the batch, from other samples of boxes', async () => {
  const detector = { trainingProposals: 16, proposals: 16, regions: 16, anchorScale: 2 };
  const spec = specOf({ architecture: 'fpn-mask-rcnn', tasks: { depth: false }, detector });
  const { terms, skipped, weights } = await stepOn(spec, { freezeBatchNorm: true }, HALVES);
  expect(skipped).toBe(false);
  // An untrained head's binary cross-entropy.
  expect(terms.objectness).toBeCloseTo(Math.LN2, 0);
  expect(weights.get('instances/examples')!.data[0]).toBeGreaterThan(1);
  const means = [...weights].filter(([name]) => name.endsWith('moving_mean'));
  expect(means.every(([, { data }]) => data.every((mean) => mean === 0))).toBe(true);
});

test('batches that are not the parts of one are refused', async () => {
  const spec = specOf({});
  const model = await createModel(spec);
  const trainingStep = createTrainingStep(model);
  const [whole, half] = [await batchOf(spec), await batchOf(spec, HALVES[0])];
  for (const batches of [[], [half], [whole, whole]]) {
    await expect(trainingStep.run(batches, { step: 1, learningRate: 0 })).rejects.toThrow(
      /not the parts of one/,
    );
  }
  await expect(batchOf(spec, { start: 3, count: 2 })).rejects.toThrow(/crop 5 of a batch of 4/);
  trainingStep.dispose();
  model.dispose();
});
