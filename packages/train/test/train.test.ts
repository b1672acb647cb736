import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { appendFile, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { readSafetensors } from '@oodseg/io';
import { loadModel, saveCalibration } from '@oodseg/models';
import { calibrateModel, readLog, train, type TrainingEvent } from '@oodseg/train';
import { beforeAll, expect, test } from 'vitest';
import { folderWith } from '#testing/folders';
import { expectSameRun } from '#testing/runs';
import { SMALL_RUN, writeSceneFolder } from '#testing/scene-folder';
import { decodeCheckpoint, encodeCheckpoint } from '../src/training/checkpoint-format.js';

beforeAll(() => useBackend('onnx'));

function isStep(event: TrainingEvent, step: number): boolean {
  return event.type === 'step' && event.record.step === step;
}

test('tensors and memory stay level through validation and checkpoints', async () => {
  const dir = await folderWith();
  const out = join(dir, 'run');
  const tensorsBefore = tf.memory().numTensors;
  const usage = new Map<number, { tensors: number; megabytes: number }>();
  const { evaluation } = await train({
    ...SMALL_RUN,
    ...(await writeSceneFolder(dir)),
    ...{ out, steps: 50, checkpointEvery: 5, validateEvery: 5 },
    onEvent(event) {
      if (event.type !== 'checkpoint') return;
      const megabytes = process.memoryUsage.rss() / 2 ** 20;
      usage.set(event.step, { tensors: tf.memory().numTensors, megabytes });
    },
  });

  expect(usage.get(50)!.tensors).toBe(usage.get(10)!.tensors);
  // Memory that other threads have yet to free only adds, so the least of a few readings is the truest.
  const leastAt = (...steps: number[]) =>
    Math.min(...steps.map((step) => usage.get(step)!.megabytes));
  expect(leastAt(40, 45, 50) - leastAt(15, 20, 25)).toBeLessThan(150);
  expect(tf.memory().numTensors).toBe(tensorsBefore);
  const log = await readLog(out);
  expect(log.map(({ step }) => step)).toEqual(Array.from({ length: 50 }, (_, done) => done + 1));
  expect(log.filter(({ validation }) => validation)).toHaveLength(10);
  expect(log[49].validation!.miou).toBe(evaluation!.miou);
  expect(log[49].validation!.miou).toBeGreaterThan(log[4].validation!.miou!);
  (await loadModel(out)).dispose();
});

test('a stopped run and a killed run both resume to the very same bytes', async () => {
  const dir = await folderWith();
  const [whole, stopped, killed] = ['whole', 'stopped', 'killed'].map((name) => join(dir, name));
  const settings = {
    ...SMALL_RUN,
    ...(await writeSceneFolder(dir, { train: 4 })),
    ...{ steps: 9, checkpointEvery: 3, adam: { amsgrad: true, weightDecay: 1e-4 } },
  };
  await train({
    ...settings,
    out: whole,
    // What a kill after step 5 would leave: the checkpoint of step 3, and a longer log.
    onEvent: (event) => isStep(event, 5) && cpSync(whole, killed, { recursive: true }),
  });
  await appendFile(join(killed, 'log.jsonl'), '{"step":6,"lo');
  await train({ out: killed, resume: true, workers: 2 });
  await expectSameRun(killed, whole);

  const controller = new AbortController();
  const { step } = await train({
    ...settings,
    out: stopped,
    signal: controller.signal,
    onEvent: (event) => isStep(event, 1) && controller.abort(),
  });
  expect(step).toBe(2);
  await expect(train({ ...settings, out: stopped })).rejects.toThrow(
    /already holds a run.*--resume/,
  );
  await expect(train({ out: stopped, resume: true, adam: { amsgrad: false } })).rejects.toThrow(
    /started with adam.amsgrad true, not false/,
  );
  await train({ ...settings, out: stopped, resume: true });
  await expectSameRun(stopped, whole);
});

test('resuming a finished run harms neither its calibration nor its model', async () => {
  const dir = await folderWith();
  const out = join(dir, 'run');
  const [spec, weights] = ['model.json', 'weights.safetensors'].map((file) => join(out, file));
  const settings = { ...SMALL_RUN, ...(await writeSceneFolder(dir)), out, steps: 2 };
  await train({ ...settings, signal: AbortSignal.abort() });
  const early = await readFile(weights);
  await train({ out, resume: true });
  const final = await readFile(weights);
  // What a kill between the last checkpoint and its model would leave, and a damaged file.
  for (const stale of [early, 'damaged']) {
    await writeFile(weights, stale);
    await train({ out, resume: true, signal: AbortSignal.abort() });
    expect((await readFile(weights)).equals(final)).toBe(true);
  }

  const model = await loadModel(out);
  const data = { layout: 'folder', dir: join(dir, 'data') };
  await calibrateModel({ model, data, scores: ['standardised-max-logit'] });
  await saveCalibration(model, out).finally(() => model.dispose());
  const [calibrated, files] = [await readFile(spec, 'utf8'), await readdir(out)];
  await train({ out, resume: true });
  expect([await readFile(spec, 'utf8'), await readdir(out)]).toEqual([calibrated, files]);

  await rm(join(out, 'checkpoint.safetensors'));
  await expect(train({ out, resume: true })).rejects.toThrow(/is missing.*--from/);
  expect(await readLog(out)).toHaveLength(2);
});

test('a resumed run remembers which weights were pretrained', async () => {
  const out = join(await folderWith(), 'run');
  const path = join(out, 'checkpoint.safetensors');
  const settings = { ...SMALL_RUN, data: 'scenes', out, steps: 2, pretrainedRateScale: 0 };
  await train({ ...settings, signal: AbortSignal.abort() });
  const before = await readSafetensors(path);
  const [frozen, free] = [...before.tensors.keys()].filter((name) => /^model.*kernel$/.test(name));
  const pretrained = frozen.replace('model/', '');
  const checkpoint = decodeCheckpoint(await readFile(path), path)!;
  await writeFile(path, encodeCheckpoint({ ...checkpoint, pretrained: [pretrained] }));

  await train({ out, resume: true, signal: AbortSignal.abort() });
  const after = await readSafetensors(path);
  expect(after.metadata).toMatchObject({ step: '2', pretrained });
  expect(after.tensors.get(frozen)).toEqual(before.tensors.get(frozen));
  expect(after.tensors.get(free)).not.toEqual(before.tensors.get(free));
});

test('a run that diverges stops, and keeps its last good checkpoint', async () => {
  const out = join(await folderWith(), 'run');
  const notes: string[] = [];
  const running = train({
    ...SMALL_RUN,
    ...{ data: 'scenes', out, steps: 9, checkpointEvery: 2 },
    onEvent(event) {
      if (event.type === 'note') notes.push(event.text);
      if (event.type !== 'checkpoint') return;
      // Finite weights, which a checkpoint could hold, but the activations overflow.
      const variables = Object.values(tf.engine().registeredVariables);
      for (const variable of variables.filter(({ trainable }) => trainable))
        tf.tidy(() => variable.assign(tf.fill(variable.shape, 1e30)));
    },
  });
  await expect(running).rejects.toThrow(
    /diverged: .* not finite in 5 steps from 3 to 7.*Step 2 is saved\.$/,
  );
  expect(notes).toEqual([expect.stringMatching(/^Step 3 was skipped/)]);
  const { metadata } = await readSafetensors(join(out, 'checkpoint.safetensors'));
  expect(metadata.step).toBe('2');
  const skipped = (await readLog(out)).filter((record) => record.skipped);
  expect(skipped.map(({ step, loss }) => [step, loss])).toEqual(
    [3, 4, 5, 6, 7].map((step) => [step, NaN]),
  );
  const lines = (await readFile(join(out, 'log.jsonl'), 'utf8')).trimEnd().split('\n');
  expect(JSON.parse(lines[2])).toMatchObject({ step: 3, loss: null, skipped: true });
});

test('weights that overflow while the loss is still finite are never saved', async () => {
  const out = join(await folderWith(), 'run');
  const running = train({ ...SMALL_RUN, data: 'scenes', out, steps: 1, learningRate: 1e300 });
  await expect(running).rejects.toThrow(/its weights are not finite at step 1/);
  expect((await readdir(out)).sort()).toEqual(['log.jsonl', 'tensorboard', 'training.json']);
});

test.for(['train/images/2', 'val/images/1'])('%s going bad costs no steps', async (stem) => {
  const dir = await folderWith();
  const out = join(dir, 'run');
  const data = await writeSceneFolder(dir);
  const photo = join(dir, `data/${stem}.jpg`);
  const bytes = await readFile(photo);
  const running = train({
    ...{ ...SMALL_RUN, ...data, out, steps: 20, validateEvery: 15, cacheMegabytes: 0, workers: 1 },
    onEvent: (event) => isStep(event, 1) && writeFileSync(photo, 'no photo'),
  });
  await expect(running).rejects.toThrow(/\d\.jpg.*Step \d+ is saved.*--resume/);
  const { metadata } = await readSafetensors(join(out, 'checkpoint.safetensors'));
  expect(await readLog(out)).toHaveLength(Number(metadata.step));
  await writeFile(photo, bytes);
  expect((await train({ out, resume: true })).step).toBe(20);
});

test.for([
  [{ data: undefined }, /--data/],
  [{ negatives: undefined }, /two-head recipe needs.*--negatives.*c-way/],
  [{ recipe: 'three-head' }, /Unknown recipe "three-head".*two-head/],
  [{ weights: 'imagenet' }, /tiny/],
  [{ steps: 0.5 }, /steps/],
  [{ batch: { scaleJitter: [2, 1] } }, /scaleJitter/],
  [{ batchSize: 100_000 }, /over the limit.*--batch-size/],
  [{ resume: true, data: undefined }, /holds no run to resume.*--data/],
  [{ accumulate: 3 }, /batch of 2 crops cannot be split into 3 parts.*--accumulate/],
] as const)('%j is refused, and leaves no folder', async ([fault, message]) => {
  const dir = await folderWith();
  const out = join(dir, 'run');
  const running = train({ ...SMALL_RUN, ...(await writeSceneFolder(dir)), out, ...fault });
  await expect(running).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(message),
  });
  expect(existsSync(out)).toBe(false);
});
