import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { Random, thingLabels } from '@oodseg/core';
import { centreTargets, mixedBatch } from '@oodseg/data-pasting';
import { generateScene, SCENE_CLASSES } from '@oodseg/datasets';
import { createModel, modelSpec, readVariables } from '@oodseg/models';
import { createTrainingStep, objectiveOf, type LogRecord, type LossTerm } from '@oodseg/train';
import { beforeAll, expect, test } from 'vitest';
import { watchDivergence } from '../src/training/divergence.js';
import { zeroUnlessFinite } from '../src/training/finite-gate.js';

beforeAll(() => useBackend('onnx'));

test.for([NaN, Infinity, -Infinity, 1e20])('one %d in any tensor zeroes them all', (bad) => {
  const sizes = { small: 5, large: 2 ** 18 };
  for (const spoilt of ['small', 'large', 'neither']) {
    tf.tidy(() => {
      const given = Object.entries(sizes).map(([name, size]) => {
        const values = new Float32Array(size).fill(2);
        return [name, tf.tensor(name === spoilt ? values.fill(bad, -1) : values, [1, size])];
      });
      const { isFinite, tensors } = zeroUnlessFinite(Object.fromEntries(given));
      const kept = Number(spoilt === 'neither');
      expect(isFinite.dataSync()[0]).toBe(kept);
      for (const [name, size] of Object.entries(sizes)) {
        expect(tensors[name].shape).toEqual([1, size]);
        expect(tensors[name].dataSync().every((value) => value === 2 * kept)).toBe(true);
      }
    });
  }
});

test('a step with a loss or a gradient that is not finite changes no variable', async () => {
  const spec = modelSpec({
    ...{ backbone: 'tiny', architecture: 'panoptic-deeplab', width: 8, recipe: 'confidence' },
    ...{ classes: SCENE_CLASSES, tasks: { depth: false } },
  });
  const model = await createModel(spec);
  const batch = await mixedBatch({
    inliers: { length: 2, load: async (index) => generateScene({ random: new Random(index) }) },
    ...{ seed: 0, step: 0, batchSize: 2, crop: { width: 64, height: 64 } },
    targets: (crop) => centreTargets(crop, { things: thingLabels(SCENE_CLASSES) }),
  });
  // At progress 0 this is √0: a finite loss with an infinite slope. Below that the loss is NaN.
  const trap: LossTerm = {
    weight: 1,
    compute: ({ classLogits }, _labels, _state, { progress }) =>
      tf.sqrt(tf.mul<tf.Scalar>(tf.mean(tf.square(classLogits)), progress)),
  };
  const objective = objectiveOf(spec);
  const trainingStep = createTrainingStep(model, {
    objective: { ...objective, terms: { ...objective.terms, trap } },
    adam: { amsgrad: true, weightDecay: 0.1 },
  });
  const { optimizer, objectiveState } = trainingStep;
  const variables = new Map([...model.variables(), ...optimizer.variables(), ...objectiveState]);
  const run = (step: number, progress: number) =>
    trainingStep.run(batch, { step, progress, learningRate: 0.01 });

  expect((await run(1, 1)).skipped).toBe(false);
  const before = await readVariables(variables);
  expect(await run(2, 0)).toMatchObject({ skipped: true, terms: { trap: 0 } });
  expect(await run(3, -1)).toMatchObject({ skipped: true, loss: NaN });
  const after = await readVariables(variables);
  const changedSince = (now: typeof before): string[] =>
    [...now].flatMap(([name, { data }]) =>
      data.every((value, at) => value === before.get(name)!.data[at]) ? [] : name,
    );
  expect(changedSince(after)).toEqual([]);

  expect((await run(4, 1)).skipped).toBe(false);
  expect(changedSince(await readVariables(variables)).join()).toMatch(
    /kernel.*moving_mean.*instances\/examples.*first\/.*lambda/,
  );
  trainingStep.dispose();
  model.dispose();
});

test('a run stops once half of 20 steps in a row are bad, wherever it was resumed', () => {
  const logOf = (lossAt: (step: number) => number): LogRecord[] =>
    Array.from({ length: 100 }, (_, done) => {
      const loss = lossAt(done + 1);
      const skipped = Number.isNaN(loss) || undefined;
      return { step: done + 1, loss, terms: {}, learningRate: 1, skipped };
    });
  const watch = (log: LogRecord[], start: number) => () =>
    log
      .slice(start)
      .forEach(watchDivergence('run', 100, log.slice(0, start), () => undefined).check);
  for (const start of [0, 45]) {
    expect(
      watch(
        logOf((step) => (step % 3 ? 2 : NaN)),
        start,
      ),
    ).not.toThrow();
    expect(
      watch(
        logOf((step) => (step > 40 && step % 2 ? NaN : 2)),
        start,
      ),
    ).toThrow(/not finite in 10 steps from 41 to 59/);
    expect(
      watch(
        logOf((step) => (step > 40 ? 1e5 : 2)),
        start,
      ),
    ).toThrow(/over 10000 times the first in 10 steps from 41 to 50/);
  }
});
