import { join } from 'node:path';
import { useBackend } from '@oodseg/backend';
import { openDataset } from '@oodseg/datasets';
import { encodeLabelPng, writeFileAtomic } from '@oodseg/io';
import { encodeMask, OUTLIER_LABEL, type PredictedInstance, type Sample } from '@oodseg/core';
import type { ModelSpec } from '@oodseg/models';
import { train } from '@oodseg/train';
import { parseHTML } from 'linkedom';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { folderWith } from '#testing/folders';
import { SMALL_RUN } from '#testing/scene-folder';
import { reportPage } from '../src/report/page.js';
import { expectRefusal, oodseg, succeed } from './oodseg.js';

const words = (line: string): string[] => line.split(' ');

/** Every true object, and a false car. Only the unknown objects and the false car are uncertain. */
function nearlyPerfect({ labels, instances, depth }: Sample, car: number): PredictedInstance[] {
  const ids = instances!.data;
  const maskOf = (isInside: (at: number) => boolean) =>
    encodeMask({ ...labels, data: Uint8Array.from(ids, (_, at) => Number(isInside(at))) });
  const objects = [...new Set(ids)].filter(Boolean).map((id) => {
    const [label, distance] = [labels.data, depth!.data].map((data) => data[ids.indexOf(id)]);
    const entropy = label === OUTLIER_LABEL ? 0.9 : 0.1;
    const mask = maskOf((at) => ids[at] === id);
    return { mask, label, distance, confidence: 1, entropy, strength: 1 - entropy };
  });
  const mask = maskOf((at) => at < 20);
  return [...objects, { mask, label: car, confidence: 0.1, entropy: 0.6, strength: 0.4 }];
}

test('good instances get their figures in the tables and in the report', async () => {
  const [dir, scenes] = [await folderWith(), await openDataset({ layout: 'scenes' }, 'evaluate')];
  const car = scenes.classes.findIndex(({ name }) => name === 'car');
  for (const index of [0, 32]) {
    const [scene, stem] = [await scenes.load(index), join(dir, scenes.stems[index])];
    await writeFileAtomic(`${stem}.classes.png`, await encodeLabelPng(scene.labels));
    await writeFileAtomic(`${stem}.instances.json`, JSON.stringify(nearlyPerfect(scene, car)));
  }
  const score = 'score --data scenes --predictions . --max-images 2 --bootstrap 20';
  const stdout = await succeed(dir, `${score} --false-alarm-rate 0.07`);
  expect(stdout).toMatch(/^within 50 m +\d+ +100\.00 +100\.00 +0\.900 +\d+ +0\.00$/m);
  expect(stdout).toMatch(/^Instance AP50 +100\.00 +100\.00 to 100\.00$/m);
  expect(stdout).toMatch(/^Unknown objects flagged at 7% false alarms +100\.00/m);
  expect(stdout).toMatch(/^Separation by strength +50\.00$/m);
  expectRefusal(await oodseg(dir, words(`${score} --false-alarm-rate 5`)), /is 5: give a fraction/);

  const markup = '<b onclick="x()">a & "b"</b>';
  const evaluation = JSON.parse(await succeed(dir, `${score} --json`));
  const picture = 'data:,';
  const page = reportPage({
    ...{ name: 'run', data: 'scenes', log: [] },
    spec: { classes: scenes.classes } as ModelSpec,
    evaluation: { ...evaluation, notes: [markup] },
    examples: [
      {
        name: markup,
        photo: picture,
        truth: picture,
        overlay: picture,
        score: picture,
        instances: picture,
      },
    ],
    marksOutliers: true,
  });
  const { document } = parseHTML(page);
  const texts = (selector: string) =>
    [...document.querySelectorAll(selector)].map(({ textContent }) =>
      textContent!.replace(/\s+/g, ' ').trim(),
    );
  expect(texts('.charts figcaption')).toEqual([
    expect.stringMatching(/^Reliability of instances: ECE \d/),
    'Certainty of instances',
    'Outlier scores of detected objects',
    'Strength of instances',
  ]);
  expect(texts('.instances figcaption')).toEqual([markup]);
  expect(texts('.tables tr')).toContainEqual(expect.stringMatching(/^Detection rate ?100\.0/));
  expect(document.querySelectorAll('b')).toHaveLength(0);
});

test('a model with an instance head is evaluated as its files are scored', async () => {
  const dir = await folderWith();
  const scenes = await openDataset({ layout: 'scenes' }, 'evaluate');
  for (const index of [0, 32]) {
    const { data, width, height } = (await scenes.load(index)).image;
    const png = await sharp(data, { raw: { width, height, channels: 3 } })
      .png()
      .toBuffer();
    await writeFileAtomic(join(dir, 'photos', `${scenes.stems[index]}.png`), png);
  }
  await useBackend('onnx');
  const run = {
    ...SMALL_RUN,
    ladder: undefined,
    architecture: 'panoptic-deeplab',
    recipe: 'dirichlet',
    width: 16,
  };
  await train({ ...run, data: 'scenes', steps: 2, out: join(dir, 'run'), evaluate: false });

  const [model, data] = ['--model run --min-area 20', '--data scenes --max-images 2 --json'];
  const evaluated = JSON.parse(await succeed(dir, `evaluate ${model} ${data}`));
  await succeed(dir, `predict ${model} photos --out out --confidence`);
  const scored = JSON.parse(await succeed(dir, `score --predictions out ${data}`));
  expect({ ...evaluated, backend: null, score: null, notes: [] }).toEqual({ ...scored, notes: [] });
  expect(evaluated).toMatchObject({ instanceAp: expect.any(Number), pq: expect.any(Number) });
});
