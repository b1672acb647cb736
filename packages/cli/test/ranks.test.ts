import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OUTLIER_LABEL, Random } from '@oodseg/core';
import { encodeLabelPng, encodeNpy } from '@oodseg/io';
import { expect, it, type TestContext } from 'vitest';
import { folderWith, type FileContents } from '#testing/folders';
import { mpirun } from '#testing/mpirun';
import type { Outcome } from '#testing/processes';
import { folderWithModel } from './model-folder.js';
import { BIN, expectRefusal, oodseg } from './oodseg.js';

const SCORE = 'score --data folder:data --predictions out --json';

function job(context: TestContext, size: number, cwd: string, line: string): Promise<Outcome> {
  return mpirun(context, size, [BIN, ...line.split(' ')], { cwd });
}

/** Checks that `size` ranks print just what one process does, and returns it. */
async function sameAsAlone(context: TestContext, size: number, dir: string, line: string) {
  const together = await job(context, size, dir, line);
  const alone = await oodseg(dir, line.split(' '));
  expect([together.code, alone.code]).toEqual([0, 0]);
  expect(JSON.parse(together.stdout)).toEqual(JSON.parse(alone.stdout));
  const notes = ({ stderr }: Outcome) => stderr.replace(/^\w+ \d+\/\d+.*\n/gm, '');
  expect(notes(together)).toBe(notes(alone));
  return JSON.parse(alone.stdout);
}

function folderWithPredictions(images: number): Promise<string> {
  const random = new Random('ranks');
  const size = { width: 8, height: 4 };
  const files: Record<string, FileContents> = {
    'data/classes.txt': 'a\nb',
    'data/images/.keep': '',
  };
  for (let image = 0; image < images; image++) {
    const draw = (labels: number[]) => Uint8Array.from({ length: 32 }, () => random.pick(labels));
    const labels = draw([0, 1, OUTLIER_LABEL]);
    const scores = Float32Array.from(labels, (label) => label + random.integer(500));
    files[`data/labels/${image}.png`] = encodeLabelPng({ ...size, data: labels });
    files[`out/${image}.classes.png`] = encodeLabelPng({ ...size, data: draw([0, 1]) });
    files[`out/${image}.outlier.npy`] = encodeNpy(scores, [4, 8]);
  }
  return folderWith(files);
}

it.for([
  { size: 2, images: 205 },
  { size: 3, images: 2 },
])('scores $images images on $size ranks as on one', async ({ size, images }, context) => {
  const dir = await folderWithPredictions(images);
  const result = await sameAsAlone(context, size, dir, `${SCORE} --bootstrap 50`);
  expect(result).toMatchObject({ images, intervals: { ap: {}, miou: {} } });
});

it('evaluates a model on two ranks as on one', async (context) => {
  const line = 'evaluate --model run --data folder:data --bootstrap 50 --json';
  const result = await sameAsAlone(context, 2, await folderWithModel(3), line);
  expect(result).toMatchObject({ images: 3, ap: expect.any(Number), ece: expect.any(Number) });
});

it('calibrates on one of the ranks', async (context) => {
  const dir = await folderWithModel(3);
  const line = 'calibrate --model run --data folder:data --score energy --out copy --json';
  const { code, stdout } = await job(context, 2, dir, line);
  expect([code, JSON.parse(stdout).images]).toEqual([0, 3]);
  expect(readdirSync(join(dir, 'copy'))).toContain('model.json');
});

it('prints an error once, whether one rank meets it or all', async (context) => {
  const dir = await folderWithPredictions(2);
  writeFileSync(join(dir, 'out/1.outlier.npy'), 'text');
  const ofRankOne = await job(context, 2, dir, SCORE);
  const stderr = ofRankOne.stderr.replace(/^Scoring.*\n/gm, '');
  expectRefusal({ ...ofRankOne, stderr }, /1\.outlier\.npy/);
  expectRefusal(await job(context, 2, dir, `${SCORE} --split none`), /none/);
  expectRefusal(await job(context, 2, dir, `${SCORE} --threads 0`), /--threads/);
});
