import assert from 'node:assert/strict';
import { useBackend } from '@oodseg/backend';
import { formatSize, Random } from '@oodseg/core';
import { mixedBatch, type Batch } from '@oodseg/data-pasting';
import { generateScene, sceneNegatives } from '@oodseg/datasets';
import { loadModel } from '@oodseg/models';
import { createTrainingStep } from '@oodseg/train';
import { saveArray } from './arrays.js';
import type { Benchmark, Result } from './harness.js';
import { saveNewModel } from './new-model.js';
import { race, turnOf, type Side } from './turns.js';

const TRAINING = [
  { backbone: 'resnet18', batchSize: 8, side: 256 },
  { backbone: 'densenet121', batchSize: 4, side: 256 },
  { backbone: 'mobilenetv3-large', batchSize: 4, side: 256 },
];

/** Timed steps in one turn. */
const REPEATS = 2;

async function trainerOn(backend: string, folder: string, batch: Batch): Promise<Side<number>> {
  await useBackend(backend);
  const model = await loadModel(folder);
  const trainer = createTrainingStep(model);
  let step = 0;
  const run = async (): Promise<number> =>
    (await trainer.run(batch, { step: ++step, learningRate: 1e-3 })).loss;
  return {
    first: await run(),
    turn: () => useBackend(backend).then(turnOf(run, REPEATS)),
    dispose: () => [trainer, model].forEach((owned) => owned.dispose()),
  };
}

async function training(
  scratch: string,
  { backbone, batchSize, side }: (typeof TRAINING)[number],
): Promise<Result> {
  const crop = { width: side, height: side };
  const inliers = {
    length: batchSize,
    load: async (index: number) => generateScene({ random: new Random(index), size: crop }),
  };
  const batch = await mixedBatch({
    inliers,
    negatives: sceneNegatives(),
    seed: 0,
    step: 0,
    batchSize,
    crop,
  });
  await saveNewModel(backbone, scratch);
  await saveArray(scratch, 'images', batch.images, [batchSize, side, side, 3]);
  await saveArray(scratch, 'labels', batch.labels, [batchSize, side, side]);

  const hasAddon = await useBackend('tensorflow').then(Boolean, (error: Error) =>
    console.error(error.message),
  );
  const addon = hasAddon ? await trainerOn('tensorflow', scratch, batch) : undefined;
  const onnx = await trainerOn('onnx', scratch, batch);
  const turns = { onnx: onnx.turn, ...(addon && { 'tfjs-node': addon.turn }) };
  const raced = await race(turns, ['peers.model', 'train', scratch], REPEATS);
  for (const { first, dispose } of addon ? [onnx, addon] : [onnx]) {
    assert(Math.abs(first - raced.firstLoss) < 1e-3, `loss ${first}, PyTorch ${raced.firstLoss}`);
    dispose();
  }
  const { onnx: ours, ...others } = raced.ours;
  const name = `training step, ${backbone}, ${batchSize} × ${formatSize(crop)}`;
  return { name, ours, peers: { ...raced.peers, ...others } };
}

/** Two-head ladders' training steps on the CPU, beside their PyTorch twins and tfjs-node. */
export const benchmark: Benchmark = async (scratch) => {
  const results: Result[] = [];
  for (const setting of TRAINING) results.push(await training(scratch, setting));
  return results;
};
