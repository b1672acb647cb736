import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Random } from '@oodseg/core';
import { openDataset } from '@oodseg/datasets';
import { encodeLabelPng, writeFileAtomic } from '@oodseg/io';
import { expect, it } from 'vitest';
import { folderWith } from '#testing/folders';
import { perturbedClasses, perturbedInstances } from '#testing/perturbed';
import { python, realData } from '#testing/requirements';
import { scorePredictions } from '../src/evaluation/score.js';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

it('agrees with cityscapesScripts on real labels and perturbed predictions', async (context) => {
  const data = { layout: 'cityscapes', dir: realData(context, 'cityscapes') };
  const command = python(context, 'cityscapesscripts', 'pycocotools', 'scipy');
  const dataset = await openDataset(data, 'evaluate');
  const things = dataset.classes.flatMap(({ isThing }, label) => (isThing ? label : []));
  const predictions = await folderWith();
  for (const [index, stem] of dataset.stems.entries()) {
    const [truth, random] = [await dataset.loadTruth(index), new Random(stem)];
    const classes = perturbedClasses(truth.labels, dataset.classes.length, random);
    const instances = perturbedInstances(truth, things, random);
    await writeFileAtomic(join(predictions, `${stem}.classes.png`), await encodeLabelPng(classes));
    await writeFileAtomic(join(predictions, `${stem}.instances.json`), JSON.stringify(instances));
  }

  const ours = await scorePredictions({ data, predictions, bootstrap: 0 });
  const official = ['pixels', 'instances'].flatMap((task) => {
    const args = ['-m', 'reference.peers.score', task, data.dir, predictions];
    const output = execFileSync(command, args, { cwd: ROOT, encoding: 'utf8' });
    return Object.entries<number>(JSON.parse(output).metrics);
  });
  expect(official).toHaveLength(6);
  for (const [key, value] of official) {
    expect(value, key).toSatisfy((figure: number) => figure > 0.05 && figure < 0.95);
    expect(ours, key).toHaveProperty(key, expect.closeTo(value, 6));
  }
});
