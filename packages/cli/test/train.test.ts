import { existsSync } from 'node:fs';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { constants } from 'node:os';
import { join } from 'node:path';
import { encodeLabelPng } from '@oodseg/io';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { folderWith } from '#testing/folders';
import { SCENE_FOLDER_SIZE, SMALL_RUN, writeSceneFolder } from '#testing/scene-folder';
import { expectRefusal, oodseg } from './oodseg.js';

const TRAIN = 'train --data folder:data --negatives negatives --config small.json'.split(' ');

/** A folder to work in, with `data/`, `negatives/` and `small.json`. */
async function workspace(counts?: Record<string, number>): Promise<string> {
  const dir = await folderWith();
  await writeSceneFolder(dir, counts);
  await writeFile(join(dir, 'small.json'), JSON.stringify({ ...SMALL_RUN, steps: 5 }));
  return dir;
}

async function losses(run: string): Promise<number[]> {
  const lines = (await readFile(join(run, 'log.jsonl'), 'utf8')).trimEnd().split('\n');
  return lines.map((line) => JSON.parse(line).loss);
}

test('train writes a run and its report, and evaluate and predict work on it', async () => {
  const dir = await workspace();
  const markup = '<b onclick="x()">road & "kerb"</b>';
  const classList = join(dir, 'data/classes.txt');
  await writeFile(classList, (await readFile(classList, 'utf8')).replace(/.*/, markup));
  const run = join(dir, '<i>run');

  const trained = await oodseg(dir, [...TRAIN, '--out', '<i>run', '--steps', '7']);
  expect(trained.code, trained.stderr).toBe(0);
  expect(trained.stdout).toContain(join('<i>run', 'report.html'));
  expect(trained.stderr).toMatch(/^Training 7\/7, loss \d/m);
  expect(trained.stderr).not.toMatch(/Hi, looks like|\r/);
  expect((await readdir(run)).sort()).toEqual([
    ...['checkpoint.safetensors', 'log.jsonl', 'model.json'],
    ...['report.html', 'tensorboard', 'training.json', 'weights.safetensors'],
  ]);

  const { document } = parseHTML(await readFile(join(run, 'report.html'), 'utf8'));
  expect(document.querySelector('h1')!.textContent).toBe('<i>run');
  expect(document.querySelector('tbody')!.textContent).toContain(markup);
  expect(document.querySelectorAll('b, i, script, link')).toHaveLength(0);
  expect(document.querySelectorAll('svg').length).toBeGreaterThanOrEqual(4);
  expect(document.querySelector('.charts')!.textContent).toMatch(
    /Reliability of pixels.*Certainty of pixels.*Outlier scores of pixels/s,
  );
  const sources = [...document.querySelectorAll('.pictures img')].map((image) =>
    image.getAttribute('src'),
  );
  expect(sources).toEqual(Array(8).fill(expect.stringMatching(/^data:image\/jpeg;base64,/)));

  const evaluated = await oodseg(dir, [
    'evaluate',
    '--model',
    run,
    '--data',
    'folder:data',
    '--json',
  ]);
  const { miou } = JSON.parse(evaluated.stdout);
  expect(document.querySelector('dd')!.textContent).toBe((100 * miou).toFixed(1));
  await oodseg(dir, ['predict', '--model', run, 'data/val/images/0.jpg', '--out', 'predicted']);
  expect(await readdir(join(dir, 'predicted'))).toContain('0.classes.png');

  expectRefusal(await oodseg(dir, [...TRAIN, '--out', run]), /already holds a run.*--resume/);
  expect(await losses(run)).toHaveLength(7);
});

test('one seed gives the same run in two processes, and another seed a different one', async () => {
  const dir = await workspace({ train: 4 });
  const runs = [];
  for (const [out, seed] of Object.entries({ a: '1', b: '1', c: '2' })) {
    expect((await oodseg(dir, [...TRAIN, '--out', out, '--seed', seed])).code).toBe(0);
    const weights = await readFile(join(dir, out, 'weights.safetensors'), 'base64');
    runs.push({ losses: await losses(join(dir, out)), weights });
  }
  expect(runs[1].losses).toEqual(runs[0].losses);
  expect(runs[1].weights === runs[0].weights).toBe(true);
  expect(runs[2].losses[0]).not.toBe(runs[0].losses[0]);
  expect(runs[2].weights === runs[0].weights).toBe(false);
});

test('signals save first, and --resume goes on from there', async () => {
  const dir = await workspace({ train: 4 });
  const endless = [...TRAIN, '--steps', '1000000', '--checkpoint-every', '1000000'];
  let steps = 0;
  for (const [signal, code, args] of [
    ['SIGINT', 130, endless],
    ['SIGTERM', 143, ['train', '--resume']],
    ['SIGHUP', null, ['train', '--resume']],
    ['SIGUSR1', 128 + constants.signals.SIGUSR1, ['train', '--resume']],
  ] as const) {
    const outcome = await oodseg(dir, [...args, '--out', 'run'], (stderr, child) => {
      if (stderr.includes('Training ') && !child.killed) child.kill(signal);
    });
    expect(outcome.code, outcome.stderr).toBe(code);
    expect(outcome.stderr).toContain(`Training ${steps + 1}/`);
    steps = (await losses(join(dir, 'run'))).length;
    expect(outcome.stderr).toContain(`Saved at step ${steps} of`);
  }
});

function labelOf(value: number, size = SCENE_FOLDER_SIZE): Promise<Uint8Array> | Uint8Array {
  return encodeLabelPng({ ...size, data: new Uint8Array(size.width * size.height).fill(value) });
}

test.for([
  ['data/train/images/3.jpg', () => 'not a photo', /3\.jpg/],
  ['data/val/labels/1.png', () => labelOf(0, { width: 9, height: 7 }), /1\.png is 9×7.*96×64/],
  ['data/train/labels/2.png', () => labelOf(77), /2\.png.*77/],
  ['negatives/1.jpg', () => '', /negatives.1\.jpg/],
  ['small.json', () => '{"stepz": 3}', /small\.json.*stepz/],
] as const)('a bad %s is named before any training', async ([file, contents, message]) => {
  const dir = await workspace();
  await writeFile(join(dir, file), await contents());
  expectRefusal(await oodseg(dir, [...TRAIN, '--out', 'run']), message);
  expect(existsSync(join(dir, 'run'))).toBe(false);
});

test.for([
  ['--data camvid:nowhere', /nowhere/],
  ['--out small.json/run', /small\.json is not a folder.*--out/],
  ['--steps 1e3', /--steps.*whole number/],
  ['--step 3', /unknown option '--step'.*--steps/],
  ['--out=', /--out is empty/],
  ['--backend wasm', /wasm.*train on onnx/],
  ['--backend abacus', /abacus/],
] as const)('%s is refused in one line', async ([flags, message]) => {
  const args = [...TRAIN, '--out', 'run', ...flags.split(' ')];
  expectRefusal(await oodseg(await workspace(), args), message);
});

test('a score without a threshold is said to mark no outliers', async () => {
  const dir = await workspace();
  const { stderr } = await oodseg(dir, [...TRAIN, '--out', 'run', '--recipe', 'energy-margin']);
  expect(stderr).toMatch(/energy has no threshold.*oodseg calibrate/);
  expect(await readFile(join(dir, 'run/report.html'), 'utf8')).toContain('until calibrated');
});
