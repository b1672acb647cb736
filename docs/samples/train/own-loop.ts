// Your own training loop around a compiled step
import { useBackend } from '@oodseg/backend';
import { mixedBatch } from '@oodseg/data-pasting';
import { openDataset, sceneNegatives } from '@oodseg/datasets';
import { createModel, modelSpec } from '@oodseg/models';
import { createTrainingStep, learningRateAt } from '@oodseg/train';

await useBackend();
const inliers = await openDataset({ layout: 'scenes' }, 'train');
const model = await createModel(modelSpec({ classes: inliers.classes, backbone: 'tiny' }));
const trainingStep = createTrainingStep(model);

const schedule = { learningRate: 0.008, warmupSteps: 1, steps: 3 };
const data = { inliers, negatives: sceneNegatives(), seed: 0, batchSize: 2 };
for (let step = 1; step <= schedule.steps; step++) {
  const batch = await mixedBatch({ ...data, step: step - 1, crop: { width: 32, height: 32 } });
  const learningRate = learningRateAt(step, schedule);
  console.log((await trainingStep.run(batch, { step, learningRate })).terms);
}
trainingStep.dispose();
