import assert from 'node:assert/strict';
import { join } from 'node:path';
import { useBackend } from '@oodseg/backend';
import { formatSize, Random, thingLabels, type Sample } from '@oodseg/core';
import { centreTargets, depthTargets, mixedBatch } from '@oodseg/data-pasting';
import { generateScene, SCENE_CLASSES } from '@oodseg/datasets';
import { createModel, createScoreRunner, modelSpec, saveModel, type Model } from '@oodseg/models';
import { createTrainingStep } from '@oodseg/train';
import { checkArrays, saveArray } from './arrays.js';
import type { Benchmark, Result } from './harness.js';
import { race, turnOf } from './turns.js';

const SPEC = modelSpec({
  classes: SCENE_CLASSES,
  ...{ backbone: 'resnet18', architecture: 'panoptic-deeplab', recipe: 'c-way' },
});
/** The predictor does not pad it, so both sides compute the same thing. */
const SIZE = { width: 1024, height: 512 };
const CROP = { width: 256, height: 256 };
const BATCH_SIZE = 4;
/** Timed calls in one turn. */
const REPEATS = 2;

async function training(scratch: string, model: Model): Promise<Result> {
  const things = thingLabels(SCENE_CLASSES);
  const load = async (index: number): Promise<Sample> =>
    generateScene({ random: new Random(index), size: CROP });
  const batch = await mixedBatch({
    ...{
      inliers: { length: BATCH_SIZE, load },
      seed: 0,
      step: 0,
      batchSize: BATCH_SIZE,
      crop: CROP,
    },
    targets: (crop) => ({ ...centreTargets(crop, { things }), ...depthTargets(crop, { things }) }),
  });
  const pixels = [BATCH_SIZE, CROP.height, CROP.width];
  await saveArray(scratch, 'images', batch.images, [...pixels, 3]);
  await saveArray(scratch, 'labels', batch.labels, pixels);
  for (const [name, { data, shape }] of Object.entries(batch.targets ?? {})) {
    await saveArray(join(scratch, 'targets'), name, data, shape);
  }
  await saveModel(model, scratch);

  const trainer = createTrainingStep(model);
  let step = 0;
  const run = async (): Promise<number> =>
    (await trainer.run(batch, { step: ++step, learningRate: 1e-3 })).loss;
  const loss = await run();
  const turns = { onnx: turnOf(run, REPEATS) };
  const { ours, peers, firstLoss } = await race(
    turns,
    ['peers.panoptic', 'train', scratch],
    REPEATS,
  );
  trainer.dispose();
  // The twin has no dropout.
  assert(Math.abs(loss / firstLoss - 1) < 0.02, `loss ${loss}, PyTorch ${firstLoss}`);
  const name = `training step, panoptic-deeplab, ${BATCH_SIZE} × ${formatSize(CROP)}`;
  return { name, ours: ours.onnx, peers };
}

/** Up to the maps that post-processing reads. That is timed in `instances.ts`. */
async function inference(scratch: string, model: Model): Promise<Result> {
  const { image } = generateScene({ random: new Random(0), size: SIZE });

  await saveArray(scratch, 'images', image.data, [1, SIZE.height, SIZE.width, 3]);
  await saveModel(model, scratch);

  const runner = createScoreRunner(model, { scores: ['max-softmax'], instances: true });
  const { scores, entropy, depth, objects } = await runner.run(image);
  assert(entropy && depth && objects?.grid?.probabilities);
  const { heat, offsets, probabilities } = objects.grid;
  const maps = { outlier: scores['max-softmax'].data, entropy: entropy.data, depth: depth.data };
  const turns = { onnx: turnOf(() => runner.run(image), REPEATS) };
  const { ours, peers } = await race(turns, ['peers.panoptic', 'predict', scratch], REPEATS);
  await checkArrays(scratch, { ...maps, heat, offsets, probabilities }, 1e-3);
  runner.dispose();
  return { name: `inference, panoptic-deeplab, ${formatSize(SIZE)}`, ours: ours.onnx, peers };
}

/** Panoptic-DeepLab with a depth decoder, on ResNet-18 at the paper's widths, beside a PyTorch twin. */
export const benchmark: Benchmark = async (scratch) => {
  await useBackend('onnx');
  const model = await createModel(SPEC, { weights: 'none' });
  // Training comes first: only heads that have seen a target are run.
  const results = [await training(scratch, model), await inference(scratch, model)];
  model.dispose();
  return results;
};
