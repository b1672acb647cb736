import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '#testing/folders';
import { python } from '#testing/requirements';
import { openTensorBoardLog } from '../src/tensorboard/index.js';

test('TensorBoard shows each step once, after a kill and a resume too', async (context) => {
  const interpreter = python(context, 'tensorboard');
  const dir = join(await folderWith(), 'tensorboard');
  const first = openTensorBoardLog(dir, 0);
  expect(existsSync(dir)).toBe(false);
  for (const step of [1, 2, 3, 4, 5]) {
    const validation = step % 2 ? undefined : { miou: step / 8, ap: null };
    await first.append({
      step,
      loss: step,
      terms: { größe: -step },
      learningRate: 0.5,
      validation,
    });
  }
  const file = join(dir, readdirSync(dir)[0]);
  truncateSync(file, statSync(file).size - 7);

  const resumed = openTensorBoardLog(dir, 2);
  await resumed.append({ step: 3, loss: 30, terms: { größe: -30 }, learningRate: 0.25 });
  await resumed.append({
    step: 4,
    loss: NaN,
    terms: { größe: NaN },
    learningRate: 0,
    skipped: true,
  });

  const shown = execFileSync(interpreter, ['-m', 'reference.peers.tensorboard_scalars', dir], {
    cwd: new URL('../../..', import.meta.url),
    encoding: 'utf8',
    stdio: 'pipe',
  });
  const byStep = (...values: number[]) => values.map((value, at) => [at + 1, value]);
  expect(JSON.parse(shown)).toEqual({
    'train/loss': byStep(1, 2, 30),
    'train/learningRate': byStep(0.5, 0.5, 0.25, 0),
    'terms/größe': byStep(-1, -2, -30),
    'validation/miou': [[2, 0.25]],
  });
});
