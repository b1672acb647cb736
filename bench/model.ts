import assert from 'node:assert/strict';
import { join } from 'node:path';
import { useBackend } from '@oodseg/backend';
import { CITYSCAPES_CLASSES, formatSize, Random, type RgbImage, type Size } from '@oodseg/core';
import { mixedBatch, type Batch } from '@oodseg/data-pasting';
import { generateScene, sceneNegatives } from '@oodseg/datasets';
import { readNpy } from '@oodseg/io';
import { createModel, createPredictor, loadModel, modelSpec, saveModel } from '@oodseg/models';
import { quantizeModel, type Model } from '@oodseg/models';
import { loadPretrained, pretrainedFile } from '@oodseg/pretrained';
import { createTrainingStep } from '@oodseg/train';
import { checkArrays, saveArray } from './arrays.js';
import { runPeer, time, type Benchmark, type Result } from './harness.js';

/** As many as CamVid has. */
const CLASSES = CITYSCAPES_CLASSES.slice(0, 11);

const TRAINING = [
  { backbone: 'resnet18', batchSize: 8, side: 256 },
  { backbone: 'densenet121', batchSize: 4, side: 256 },
  { backbone: 'mobilenetv3-large', batchSize: 4, side: 256 },
];

/** Sizes that the predictor does not pad, so that both sides compute the same thing. */
const INFERENCE = [
  { backbone: 'resnet18', size: { width: 480, height: 384 } },
  { backbone: 'resnet18', size: { width: 1024, height: 512 } },
  { backbone: 'resnet18', size: { width: 2048, height: 1024 } },
  { backbone: 'densenet121', size: { width: 512, height: 512 } },
  { backbone: 'mobilenetv3-large', size: { width: 1024, height: 512 } },
];

interface PeerOutput {
  firstLoss: number;
  times: Record<string, number>;
}

async function saveNewModel(backbone: string, folder: string): Promise<void> {
  const model = await createModel(modelSpec({ classes: CLASSES, backbone }), {
    seed: 0,
    weights: 'none',
  });
  await saveModel(model, folder);
  model.dispose();
}

async function timeSteps(
  backend: string,
  folder: string,
  batch: Batch,
  repeats: number,
): Promise<{ firstLoss: number; milliseconds: number }> {
  await useBackend(backend);
  const model = await loadModel(folder);
  const trainer = createTrainingStep(model);
  let step = 0;
  const run = async (): Promise<number> =>
    (await trainer.run(batch, { step: ++step, learningRate: 1e-3 })).loss;
  const firstLoss = await run();
  const milliseconds = await time(run, { warmUp: 2, repeats });
  trainer.dispose();
  model.dispose();
  return { firstLoss, milliseconds };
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

  const ours = await timeSteps('onnx', scratch, batch, 11);
  const { firstLoss, times } = runPeer<PeerOutput>('peers.model', 'train', scratch, '11');
  const losses = [ours.firstLoss];
  const hasAddon = await useBackend('tensorflow').then(Boolean, (error: Error) =>
    console.error(error.message),
  );
  if (hasAddon) {
    const addon = await timeSteps('tensorflow', scratch, batch, 3);
    times['tfjs-node'] = addon.milliseconds;
    losses.push(addon.firstLoss);
  }
  for (const loss of losses)
    assert(Math.abs(loss - firstLoss) < 1e-3, `loss ${loss}, PyTorch ${firstLoss}`);
  return {
    name: `training step, ${backbone}, ${batchSize} × ${formatSize(crop)}`,
    ours: ours.milliseconds,
    peers: times,
  };
}

async function timePrediction(
  model: Model,
  image: RgbImage,
): Promise<{ scores: Float32Array; milliseconds: number }> {
  const predictor = createPredictor(model, { instances: false });
  const { outlier } = await predictor.predict(image);
  const milliseconds = await time(() => predictor.predict(image), { warmUp: 3, repeats: 21 });
  predictor.dispose();
  return { scores: outlier.data, milliseconds };
}

async function checkInt8(scratch: string, scores: Float32Array): Promise<void> {
  const { data } = await readNpy(join(scratch, 'scores.npy'));
  const error =
    data.reduce((sum, score, at) => sum + Math.abs(score - scores[at]), 0) / data.length;
  assert(error < 0.03, `the int8 scores differ from PyTorch's by ${error} on average`);
}

/** In float32 and in int8, each beside PyTorch in float32. */
async function inference(
  scratch: string,
  { backbone, size }: { backbone: string; size: Size },
): Promise<Result[]> {
  const [image, ...others] = [0, 1, 2, 3, 4].map(
    (seed) => generateScene({ random: new Random(seed), size }).image,
  );
  await useBackend('onnx');
  await saveNewModel(backbone, scratch);
  await saveArray(scratch, 'images', image.data, [1, size.height, size.width, 3]);

  const model = await loadModel(scratch);
  const float = await timePrediction(model, image);
  await quantizeModel(model, others);
  const int8 = await timePrediction(model, image);
  model.dispose();

  const { times } = runPeer<PeerOutput>('peers.model', 'predict', scratch, '21');
  await checkArrays(scratch, { scores: float.scores }, 1e-3);
  await checkInt8(scratch, int8.scores);
  const setting = `${backbone}, ${formatSize(size)}`;
  return [
    { name: `inference, ${setting}`, ours: float.milliseconds, peers: times },
    { name: `inference in int8, ${setting}`, ours: int8.milliseconds, peers: times },
  ];
}

async function builtInInt8(scratch: string): Promise<Result> {
  const size = { width: 768, height: 384 };
  const { image } = generateScene({ random: new Random(0), size });
  await useBackend('onnx');
  await saveArray(scratch, 'images', image.data, [1, size.height, size.width, 3]);
  const model = await loadPretrained();
  await quantizeModel(model);
  const { scores, milliseconds } = await timePrediction(model, image);
  model.dispose();
  const peers = runPeer<Result['peers']>('peers.built_in', pretrainedFile(), scratch, '7');
  await checkInt8(scratch, scores);
  return {
    name: `inference in int8, built-in model, ${formatSize(size)}`,
    ours: milliseconds,
    peers,
  };
}

/** The two-head model's training step and inference on the CPU, beside its PyTorch twin. */
export const benchmark: Benchmark = async (scratch) => {
  const results: Result[] = [];
  for (const setting of INFERENCE) results.push(...(await inference(scratch, setting)));
  results.push(await builtInInt8(scratch));
  for (const setting of TRAINING) results.push(await training(scratch, setting));
  return results;
};
