import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '#testing/folders';
import { runExample } from '#testing/processes';
import { SMALL_RUN, writeSceneFolder } from '#testing/scene-folder';
import { wildDashFiles } from '#testing/wilddash-folder';

const MAIN = new URL('../src/main.ts', import.meta.url);
const INTERRUPT = new URL('interrupt.mjs', import.meta.url);
const FIGURE = String.raw`[\d.]+ \([\d.]+–[\d.]+\)`;

const run = (cwd: string, line: string, preload?: URL) =>
  runExample(MAIN, cwd, line.split(' '), preload);

test('bevandic stops, resumes, keeps what is done and refuses another budget', async () => {
  const dir = await folderWith(wildDashFiles());
  await writeSceneFolder(dir);
  await writeFile(join(dir, 'small.json'), JSON.stringify({ ...SMALL_RUN, steps: 20 }));
  const line =
    'bevandic --data folder:data --negatives negatives --objects cutouts --out out ' +
    '--config small.json --foreign-repeats 2 --pasted-repeats 1 --bootstrap 20 --only';

  const stopped = await run(dir, `${line} max-softmax`, INTERRUPT);
  const [, step] = /saved at step (\d+)/.exec(stopped.stderr) ?? [];
  expect(Number(step), stopped.stderr).toBeLessThan(20);

  const resumed = await run(dir, `${line} max-softmax,odin,no-pasting`);
  expect(resumed.stderr).toContain(`max-softmax: training from step ${step}`);
  expect(resumed.stdout).toMatch(
    new RegExp(`ODIN . ${FIGURE} . 55.98 . ${FIGURE} . 6.92 . ${FIGURE}`),
  );
  expect(resumed.stdout).toContain('| Two heads | not run | 99.25 |');
  expect(await readFile(join(dir, 'out/results.md'), 'utf8')).toBe(resumed.stdout.slice(0, -1));
  expect(await readdir(join(dir, 'out/runs'))).toEqual(['max-softmax', 'no-pasting']);

  const json = async (path: string) => JSON.parse(await readFile(join(dir, 'out', path), 'utf8'));
  const { negatives, batch } = await json('runs/no-pasting/training.json');
  const { outliers } = (await json('results/no-pasting.foreign.json')).test;
  expect(batch.pasteProbability).toBe(0);
  expect([...(await readdir(negatives)), ...(await readdir(outliers))].sort()).toEqual(
    await readdir(join(dir, 'negatives')),
  );

  const again = await run(dir, `${line} odin`);
  expect(again.stdout).toBe(resumed.stdout);
  expect(again.stderr).not.toMatch(/training|testing/);
  for (const [more, message] of [
    ['--steps 21', /^error: out was made with steps 20, not 21/],
    ['--objects negatives', /^error: .*is among the negatives too/],
  ] as const) {
    expect(await run(dir, `${line} odin ${more}`)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(message),
    });
  }
});

test('hammam tests on known classes and on unknown objects', async () => {
  const dir = await folderWith();
  const { code, stdout, stderr } = await run(
    dir,
    'hammam --data scenes --anomalies scenes --out out --backbone tiny --width 16 --steps 2 ' +
      '--batch-size 2 --crop 64 --max-images 2 --bootstrap 20 --only cross-entropy,literal-ilvi',
  );
  expect(code, stderr).toBe(0);
  expect(stdout).toMatch(new RegExp(`Cross-entropy . ${FIGURE} . 65.2 . ${FIGURE} . 38.2`));
  expect(stdout).toMatch(new RegExp(`literal, with ILVI . ${FIGURE} . 59.5 / 43.7 / 38.3`));
  const settings = JSON.parse(
    await readFile(join(dir, 'out/runs/literal-ilvi/training.json'), 'utf8'),
  );
  expect(settings).toMatchObject({ steps: 2, recipeOptions: { mode: 'literal', ilvi: true } });
});
