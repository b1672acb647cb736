import { spawnSync } from 'node:child_process';
import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { useBackend } from '@oodseg/backend';
import { Random } from '@oodseg/core';
import { readSafetensors } from '@oodseg/io';
import { readLog, train, type Settings } from '@oodseg/train';
import { beforeAll, expect, test } from 'vitest';
import { folderWith } from '#testing/folders';
import { mpirun } from '#testing/mpirun';
import { expectSameRun, LEAST_RUN } from '#testing/runs';
import { writeSceneFolder } from '#testing/scene-folder';
import { BIN } from './oodseg.js';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
/** What a job script that is requeued would run each time. */
const COMMAND = [BIN, ...'train --config run.json --out run --resume'.split(' ')];

// Bits depend on how many threads share a sum, and ranks would each take fewer than one process.
process.env.OODSEG_THREADS = '1';

beforeAll(() => useBackend('onnx'));

/** Runs the command in `cwd` until it kills itself as `plan` says. */
function runUntilKilled(cwd: string, plan: Record<string, string>, ...flags: string[]): void {
  const args = ['--import', here('self-kill.mjs'), ...COMMAND, ...flags];
  const env = { ...process.env, ...plan };
  const { signal, stderr } = spawnSync(process.execPath, args, { cwd, env, encoding: 'utf8' });
  expect(signal, stderr).toBe('SIGKILL');
}

test(
  'a run that is killed twenty times ends with the same bytes as one that never was',
  { timeout: 600_000 },
  async () => {
    const settings: Settings = {
      ...{ ...LEAST_RUN, steps: 100, checkpointEvery: 2, recipe: 'outlier-exposure' },
      // The few batches with an outlier overflow, so their steps are skipped.
      ...{ batch: { negativeShare: 0.05, pasteProbability: 0 }, lossWeights: { uniformKl: 1e30 } },
    };
    const dir = await folderWith({ 'run.json': JSON.stringify(settings) });
    const [run, whole] = [join(dir, 'run'), join(dir, 'whole')];
    const random = new Random('kills');
    // A checkpoint and its model take three writes and six renames.
    const moments = [
      ['writeFile', 6],
      ['rename', 12],
      ['appendFile', 6],
      ['appendFile', 4],
    ] as const;
    for (let kill = 0; kill < 20; kill++) {
      const [KILL_IN, calls] = moments[kill % 4];
      const later = kill % 4 === 3 && { KILL_AFTER: String(random.integer(20)) };
      runUntilKilled(dir, { KILL_IN, KILL_AT: String(1 + random.integer(calls)), ...later });
      if (KILL_IN === 'writeFile') expect((await readdir(run)).join()).toMatch(/\.tmp\b/);
    }
    const replayed = await readLog(run);
    expect(replayed.some(({ skipped }) => skipped)).toBe(true);

    const rest = { checkpointEvery: 100, evaluate: false };
    await train({ ...rest, out: run, resume: true });
    await train({ ...settings, ...rest, out: whole });
    await expectSameRun(run, whole);
    expect(await readdir(run)).toEqual(await readdir(whole));
  },
);

test(
  'two ranks, through a kill, a signal and a spell as one, train as one process does',
  { timeout: 600_000 },
  async (context) => {
    const cwd = await folderWith();
    const settings: Settings = {
      ...{ ...LEAST_RUN, ...(await writeSceneFolder(cwd)), batchSize: 3, freezeBatchNorm: true },
      ...{ steps: 20, checkpointEvery: 2, validateEvery: 10 },
      // Else Adam takes whole steps along gradients that are only rounding.
      adam: { epsilon: 1e-4 },
    };
    await writeFile(join(cwd, 'run.json'), JSON.stringify(settings));
    const [run, accumulated, plain] = ['run', 'accumulated', 'plain'].map((name) =>
      join(cwd, name),
    );
    const job = (env: Record<string, string>) =>
      mpirun(context, 2, ['--import', here('signal-rank.mjs'), ...COMMAND], { cwd, env });

    expect((await job({ SIGNAL: 'SIGKILL', SIGNAL_AT: '3' })).code).toBe(137);
    runUntilKilled(cwd, { KILL_IN: 'writeFile', KILL_AT: '4' }, '--accumulate', '2');
    const stopped = await job({ SIGNAL: 'SIGTERM', SIGNAL_AT: '12' });
    expect(stopped.stderr).toMatch(/Resuming after step [46]\b/);
    expect(stopped.stderr).toContain(`Saved at step ${(await readLog(run)).length} of 20`);
    expect(stopped.code).toBe(143);
    const { code, stdout, stderr } = await job({ SIGNAL_AT: '99' });
    expect(code, stderr).toBe(0);

    // The same parts give the same bits, which they would not if a rank's weights had ever strayed.
    const { evaluation } = await train({ ...settings, out: accumulated, accumulate: 2 });
    await expectSameRun(run, accumulated);
    expect(stdout.match(/mIoU [\d.]+/g)).toEqual([`mIoU ${(100 * evaluation!.miou!).toFixed(1)}`]);

    await train({ ...settings, out: plain, evaluate: false });
    const [ofRanks, ofOne] = await Promise.all(
      [run, plain].map((out) => readSafetensors(join(out, 'weights.safetensors'))),
    );
    for (const [name, { data }] of ofOne.tensors) {
      const other = ofRanks.tensors.get(name)!.data;
      const error = data.reduce(
        (most, value, at) => Math.max(most, Math.abs(value - other[at])),
        0,
      );
      expect(error, name).toBeLessThan(1e-4);
    }
  },
);
