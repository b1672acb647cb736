import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { useBackend } from '@oodseg/backend';
import { OUTLIER_LABEL, Random } from '@oodseg/core';
import { pasteNegative } from '@oodseg/data-pasting';
import { generateNegative, generateScene, parseDatasetSpec } from '@oodseg/datasets';
import { encodeJpeg, encodeLabelPng, readSafetensors, writeFileAtomic } from '@oodseg/io';
import { PixelRanking } from '@oodseg/metrics';
import { loadModel, RECIPES } from '@oodseg/models';
import { evaluateModel, objectiveOf, train, type Settings } from '@oodseg/train';
import { beforeAll, expect, test } from 'vitest';
import { folderWith } from '#testing/folders';
import { SCENE_FOLDER_SIZE, SMALL_RUN, writeSceneFolder } from '#testing/scene-folder';

/** Spelt out, so that a change of the defaults does not move the figures below. */
const PASTING = {
  pasteArea: [0.03, 0.1],
  edgeBlend: [0, 0],
  colorMatch: [0, 0],
  groundProbability: 0,
} as const;

/** Few steps teach most when every crop is a scene, and outliers are many and large. */
const QUICK_RUN: Settings = {
  ...SMALL_RUN,
  batchSize: 4,
  steps: 150,
  checkpointEvery: 150,
  learningRate: 0.015,
  batch: {
    ...PASTING,
    negativeShare: 0,
    pasteCount: [2, 2],
    decoyCount: [0, 0],
    scaleJitter: [1, 1],
  },
};

/**
 * Scenes and negatives to train on, and for validation other scenes with other negatives pasted in.
 * Finding the scenes' own unknown objects, which look nothing like negatives, takes a longer run.
 */
async function writeData(dir: string): Promise<{ data: string; negatives: string }> {
  const folders = await writeSceneFolder(dir, { train: 64 });
  for (let index = 0; index < 64; index++) {
    const { image } = generateNegative({ random: new Random('negative', index) });
    await writeFileAtomic(join(folders.negatives, `${index}.jpg`), await encodeJpeg(image));
  }
  for (let index = 0; index < 24; index++) {
    const random = new Random('held out', index);
    const scene = generateScene({ random, size: SCENE_FOLDER_SIZE });
    const { image, labels } = pasteNegative(scene, generateNegative({ random }), random, PASTING);
    await writeFileAtomic(join(dir, `data/val/images/${index}.jpg`), await encodeJpeg(image));
    await writeFileAtomic(join(dir, `data/val/labels/${index}.png`), await encodeLabelPng(labels));
  }
  return folders;
}

beforeAll(() => useBackend('onnx'));

test.each(Object.keys(RECIPES))('%s learns, and scores the same after loading', async (recipe) => {
  const dir = await folderWith();
  const [folders, out] = [await writeData(dir), join(dir, 'run')];
  const { evaluation: trained } = await train({ ...QUICK_RUN, ...folders, recipe, out });

  const model = await loadModel(out);
  const mistakes = new PixelRanking();
  const { miou, ap, auroc, ranking } = await evaluateModel({
    model,
    data: parseDatasetSpec(folders.data),
    onPrediction({ sample: { labels }, prediction: { classes, outlier } }) {
      const data = labels.data.map((label, at) => (label === classes.data[at] ? 0 : OUTLIER_LABEL));
      mistakes.update(outlier, { ...labels, data });
    },
  });
  model.dispose();
  expect(trained).toMatchObject({ miou, ap, auroc, score: RECIPES[recipe].scores[0] });
  expect(miou).toBeGreaterThan(0.28);
  if (objectiveOf(model.spec).needsNegatives) {
    const chance = ranking!.positives! / (ranking!.positives! + ranking!.negatives!);
    expect(auroc).toBeGreaterThan(0.67);
    expect(ap).toBeGreaterThan(1.8 * chance);
  } else {
    // The others learn to doubt their mistakes. So early, whether outliers are among those is luck.
    expect(mistakes.compute().auroc).toBeGreaterThan(0.65);
  }
});

test.each<Settings>([
  { recipe: 'confidence' },
  { recipe: 'mc-dropout', recipeOptions: { dropout: 0.5 } },
])('$recipe resumes from an odd step to the very same bytes', async (choice) => {
  const dir = await folderWith();
  const [whole, stopped] = [join(dir, 'whole'), join(dir, 'stopped')];
  const { data } = await writeSceneFolder(dir, { train: 4 });
  const settings = { ...SMALL_RUN, ...choice, data, steps: 4, seed: 3 };
  await train({ ...settings, out: whole });
  expect((await train({ ...settings, out: stopped, signal: AbortSignal.abort() })).step).toBe(1);
  await train({ out: stopped, resume: true });

  for (const file of ['log.jsonl', 'model.json', 'checkpoint.safetensors']) {
    const [a, b] = await Promise.all([stopped, whole].map((run) => readFile(join(run, file))));
    expect(a.equals(b), file).toBe(true);
  }
  const { tensors } = await readSafetensors(join(stopped, 'checkpoint.safetensors'));
  expect(tensors.has('objective/lambda')).toBe(choice.recipe === 'confidence');
});
