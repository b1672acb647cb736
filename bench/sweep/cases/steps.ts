// A training step of each architecture, backbone family and recipe.
import { CITYSCAPES_CLASSES, thingLabels, type Size } from '@oodseg/core';
import { mixedBatch } from '@oodseg/data-pasting';
import { sceneNegatives } from '@oodseg/datasets';
import { RECIPES } from '@oodseg/models';
import { createTrainingStep } from '@oodseg/train';
import { targetMaker } from '../../../packages/train/src/training/targets.js';
import type { Case, Reference } from '../case.js';
import { settledTime } from '../clock.js';
import { sceneOf } from '../inputs.js';
import {
  ARCHITECTURE_DESIGNS,
  arithmeticLimit,
  BACKBONE_FAMILIES,
  newModel,
  startBackend,
  type Design,
} from '../models.js';

const BATCH_SIZE = 2;
const USUAL_CROP = { width: 256, height: 256 };
const CROPS = [{ width: 64, height: 64 }, USUAL_CROP, { width: 333, height: 201 }];

async function stepOf(design: Design, crop: Size): Promise<() => Promise<unknown>> {
  const model = await newModel(design);
  const { architecture, tasks } = model.spec;
  const things = thingLabels(CITYSCAPES_CLASSES);
  const inliers = { length: BATCH_SIZE, load: async (index: number) => sceneOf(crop, index) };
  const batch = await mixedBatch({
    ...{ inliers, negatives: sceneNegatives(), seed: 0, step: 0, batchSize: BATCH_SIZE, crop },
    targets: tasks && targetMaker({ instances: architecture, depth: true, things }),
  });
  const trainer = createTrainingStep(model);
  let step = 0;
  return () => trainer.run(batch, { step: ++step, learningRate: 1e-3 });
}

async function plainStep(crop: Size): Promise<Reference> {
  return { name: 'the c-way step', ms: await settledTime(await stepOf({ recipe: 'c-way' }, crop)) };
}

function casesOf(subject: string, design: Design, isExtra = false): Case[] {
  const isRecipe = subject.startsWith('recipe/') && design.recipe !== 'c-way';
  return CROPS.map((crop) => ({
    name: `${subject}/step-${BATCH_SIZE}x${crop.width}x${crop.height}`,
    isExtra: isExtra || crop !== USUAL_CROP,
    open: async () => ({
      activity: await startBackend(),
      run: await stepOf(design, crop),
      reference: isRecipe ? () => plainStep(crop) : arithmeticLimit,
    }),
  }));
}

export const cases: Case[] = [
  ...Object.entries(ARCHITECTURE_DESIGNS).flatMap(([name, design]) =>
    casesOf(`architecture/${name}`, design),
  ),
  ...BACKBONE_FAMILIES.flatMap((backbone) => casesOf(`backbone/${backbone}`, { backbone })),
  ...casesOf('backbone/dinov2-small', { backbone: 'dinov2-small' }, true),
  ...Object.keys(RECIPES).flatMap((recipe) => casesOf(`recipe/${recipe}`, { recipe })),
];
