import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { folderWith } from '#testing/folders';
import { objectModel } from '#testing/object-model';
import { writeSceneFolder } from '#testing/scene-folder';
import { useBackend } from '@oodseg/backend';
import { decodeMask, OUTLIER_LABEL } from '@oodseg/core';
import { openDataset, parseDatasetSpec } from '@oodseg/datasets';
import { readBytes, readPhoto } from '@oodseg/io';
import {
  createPredictor,
  instanceThresholdOf,
  loadModel,
  saveModel,
  thresholdOf,
} from '@oodseg/models';
import { calibrateModel, predictFiles } from '@oodseg/train';
import { readPrediction } from '../src/prediction/formats.js';

beforeAll(() => useBackend('onnx'));

test("STEM.instances.json reads back as the predictor's instances, and notes name the photo", async () => {
  const [model, dir] = [await objectModel(), await folderWith()];
  await writeSceneFolder(dir, { val: 1 });
  const [photo, postprocessing] = [join(dir, 'data/val/images/0.jpg'), { maxCentres: 5 }];
  const { notes } = await predictFiles({ model, inputs: [photo], out: dir, postprocessing });
  const { instances } = await readPrediction(
    { instances: join(dir, '0.instances.json') },
    readBytes,
  );
  const expected = await createPredictor(model, { postprocessing }).predict(await readPhoto(photo));
  expect(instances!.length).toBeGreaterThan(0);
  expect(instances).toEqual(expected.instances);
  expect(notes).toEqual([`${photo}: ${expected.notes![0]}`]);
});

test('the calibrated threshold flags the wanted share of inlier instances, and is stored', async () => {
  const [model, dir] = [await objectModel(), await folderWith()];
  const data = parseDatasetSpec((await writeSceneFolder(dir, { train: 1, val: 4 })).data);
  const scores = ['dirichlet-strength', 'energy'];
  const report = await calibrateModel({ model, data, scores, falsePositiveRate: 0.1 });
  await saveModel(model, join(dir, 'run'));
  const loaded = await loadModel(join(dir, 'run'));
  const dataset = await openDataset(data, 'evaluate');
  for (const { score, instanceThreshold } of report.thresholds) {
    expect(instanceThresholdOf(loaded, score)).toBe(instanceThreshold);
    const predictor = createPredictor(loaded, { score, postprocessing: { literal: true } });
    const flags: boolean[] = [];
    for (let index = 0; index < dataset.length; index++) {
      const { image, labels } = await dataset.load(index);
      for (const { mask, outOfDomain } of (await predictor.predict(image)).instances!) {
        const inside = decodeMask(mask).data;
        const truth = labels.data.filter((_, at) => inside[at]);
        const inliers = truth.filter((label) => label < OUTLIER_LABEL);
        if (inliers.length > truth.length / 2) flags.push(outOfDomain!);
      }
    }
    expect(flags).toHaveLength(report.instances!);
    expect(flags.filter(Boolean)).toHaveLength(Math.floor(0.1 * flags.length));
  }

  const { notes } = await calibrateModel({ model, data, scores, falsePositiveRate: 1e-3 });
  expect(notes).toContainEqual(expect.stringContaining('too few for this rate'));
  expect(instanceThresholdOf(model)).toBe(thresholdOf(model));
});
