import { existsSync } from 'node:fs';
import { readdir, readFile, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { useBackend } from '@oodseg/backend';
import { mixedBatch } from '@oodseg/data-pasting';
import { openDataset, sceneNegatives } from '@oodseg/datasets';
import { createModel, loadModel, readVariables } from '@oodseg/models';
import { createTrainingStep, readLog, RUN_FILES, train, type TrainOptions } from '@oodseg/train';
import { beforeAll, expect, test } from 'vitest';
import { folderWith } from '#testing/folders';

beforeAll(() => useBackend('onnx'));

const RUN = {
  ...{ data: 'scenes', architecture: 'pixel-shuffle', width: 16, batchSize: 2, crop: 64 },
  ...{ steps: 6, distinctBatches: 3, freezeBackbone: true },
};

/** Stops after the last step, to spare the evaluation. */
async function weightsAfter(options: TrainOptions, stopAt = RUN.steps): Promise<Buffer> {
  const controller = new AbortController();
  await train({
    ...options,
    signal: controller.signal,
    onEvent(event) {
      if (event.type === 'step' && event.record.step >= stopAt - 1) controller.abort();
    },
  });
  return readFile(join(options.out, 'weights.safetensors'));
}

test('a frozen backbone keeps its weights and statistics while the decoder learns', async () => {
  const out = await folderWith();
  await weightsAfter({ ...RUN, out });
  const trained = await loadModel(out);
  const start = await readVariables((await createModel(trained.spec)).variables());
  for (const [name, { data }] of await readVariables(trained.variables())) {
    const isSame = data.every((value, at) => value === start.get(name)!.data[at]);
    expect(isSame, name).toBe(trained.isInBackbone(name));
  }
  expect(existsSync(join(out, RUN_FILES.features))).toBe(false);
});

test('the weights are the same from a cold, warm, damaged or resumed cache', async () => {
  const dir = await folderWith();
  const featureCache = join(dir, 'features');
  const run = (name: string, more = {}, stopAt?: number) =>
    weightsAfter({ ...RUN, featureCache, out: join(dir, name), ...more }, stopAt);
  const cold = await run('cold');
  const files = await readdir(featureCache);
  expect(files).toHaveLength(RUN.distinctBatches);
  await truncate(join(featureCache, files[0]), 100);
  await run('resumed', {}, 2);
  expect((await run('resumed', { resume: true })).equals(cold)).toBe(true);
  expect(await readdir(featureCache)).toEqual(files);

  // The same pixels give other features under another normalisation.
  await run('other', {
    from: join(dir, 'cold'),
    normalization: { mean: [0, 0, 0], std: [1, 1, 1] },
  });
  expect(await readdir(featureCache)).toHaveLength(2 * files.length);
});

test('features that no step would read again are not written, to the same effect', async () => {
  const dir = await folderWith();
  const once = { ...RUN, distinctBatches: RUN.steps };
  const unkept = await weightsAfter({ ...once, out: join(dir, 'a') }, 2);
  expect(existsSync(join(dir, 'a', RUN_FILES.features))).toBe(false);
  const kept = await weightsAfter({ ...once, out: join(dir, 'b'), featureCache: dir }, 2);
  expect(unkept.equals(kept)).toBe(true);
});

test('bytes in place of floats barely change the loss', async () => {
  const out = await folderWith();
  await weightsAfter({ ...RUN, out });
  const { batch: options } = JSON.parse(await readFile(join(out, RUN_FILES.settings), 'utf8'));
  const batch = await mixedBatch({
    ...options,
    ...{ inliers: await openDataset({ layout: 'scenes' }, 'train'), negatives: sceneNegatives() },
    ...{ seed: 0, step: 0, batchSize: 2, crop: { width: 64, height: 64 } },
  });
  const model = await createModel((await loadModel(out)).spec);
  const step = createTrainingStep(model, { freezeBackbone: true });
  const { loss } = await step.run(batch, { step: 1, learningRate: 0 });
  expect((await readLog(out))[0].loss).toBeCloseTo(loss, 2);
  step.dispose();
});
