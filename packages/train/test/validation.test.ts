import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { useBackend } from '@oodseg/backend';
import { loadModel } from '@oodseg/models';
import { readLog, train, type TrainingEvent } from '@oodseg/train';
import { beforeAll, expect, test } from 'vitest';
import { expectRefusal, folderWith } from '#testing/folders';
import { expectSameRun, LEAST_RUN } from '#testing/runs';
import { writeSceneFolder } from '#testing/scene-folder';
import { validate } from '../src/training/validate.js';
import { onRanks } from './local-ranks.js';

beforeAll(() => useBackend('onnx'));

const isSavedAtTwo = (event: TrainingEvent): boolean =>
  event.type === 'checkpoint' && event.step === 2;

/** Aborts once a validation that begins now is under way: that takes many turns of the event loop. */
const abortSoon = (controller: AbortController): unknown => setImmediate(() => controller.abort());

test('a validation costs no steps, however it ends, and is made up for', async () => {
  const dir = await folderWith();
  const [whole, stopped, killed] = ['whole', 'stopped', 'killed'].map((name) => join(dir, name));
  const settings = {
    ...{ ...LEAST_RUN, ...(await writeSceneFolder(dir)) },
    ...{ steps: 3, validateEvery: 2, evaluate: false },
  };
  const onEvent = (event: TrainingEvent): unknown =>
    isSavedAtTwo(event) && cpSync(whole, killed, { recursive: true });
  await train({ ...settings, out: whole, onEvent });
  expect((await readLog(whole)).map((line) => 'validation' in line)).toEqual([false, true, false]);

  const controller = new AbortController();
  const result = await train({
    ...{ ...settings, out: stopped, signal: controller.signal },
    onEvent: (event) => isSavedAtTwo(event) && abortSoon(controller),
  });
  expect(result).toMatchObject({ step: 2, stopped: true });
  expect((await readLog(stopped)).map((line) => 'validation' in line)).toEqual([false, false]);
  await expectSameRun(stopped, killed);
  await train({ ...settings, out: killed, resume: true });
  await expectSameRun(killed, whole);

  // One rank's signal ends the validation of both, which are then still in step.
  const model = await loadModel(whole);
  const data = { layout: 'folder', dir: join(dir, 'data') };
  const outcomes = await onRanks(2, async (ranks) => {
    const own = new AbortController();
    if (ranks.rank === 1) abortSoon(own);
    return [await validate(model, data, { ranks, signal: own.signal }), await ranks.gather('next')];
  }).finally(() => model.dispose());
  expect(outcomes).toEqual(Array(2).fill([undefined, ['next', 'next']]));

  const spoil = (event: TrainingEvent): unknown =>
    event.type === 'start' && writeFileSync(join(dir, 'data/val/labels/1.png'), 'no label');
  const finish = () => train({ out: whole, resume: true, onEvent: spoil });
  await expectRefusal(finish, '1.png', 'Step 3 is saved');
});
