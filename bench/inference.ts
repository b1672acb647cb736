import assert from 'node:assert/strict';
import { join } from 'node:path';
import { useBackend } from '@oodseg/backend';
import { formatSize, Random, type RgbImage, type Size } from '@oodseg/core';
import { generateScene } from '@oodseg/datasets';
import { readNpy } from '@oodseg/io';
import { createPredictor, loadModel, quantizeModel, type Model } from '@oodseg/models';
import { loadPretrained, pretrainedFile } from '@oodseg/pretrained';
import { checkArrays, saveArray } from './arrays.js';
import type { Benchmark, Result } from './harness.js';
import { saveNewModel } from './new-model.js';
import { race, turnOf, type Side } from './turns.js';

/** Sizes that the predictor does not pad, so that both sides compute the same thing. */
const INFERENCE = [
  { backbone: 'resnet18', size: { width: 480, height: 384 } },
  { backbone: 'resnet18', size: { width: 1024, height: 512 } },
  { backbone: 'resnet18', size: { width: 2048, height: 1024 } },
  { backbone: 'densenet121', size: { width: 512, height: 512 } },
  { backbone: 'mobilenetv3-large', size: { width: 1024, height: 512 } },
];

/** Timed calls in one turn. */
const REPEATS = 3;

async function predictorOf(model: Model, image: RgbImage): Promise<Side<Float32Array>> {
  const predictor = createPredictor(model, { instances: false });
  return {
    first: (await predictor.predict(image)).outlier.data,
    turn: turnOf(() => predictor.predict(image), REPEATS),
    dispose: () => [predictor, model].forEach((owned) => owned.dispose()),
  };
}

async function checkInt8(scratch: string, scores: Float32Array): Promise<void> {
  const { data } = await readNpy(join(scratch, 'scores.npy'));
  const error =
    data.reduce((sum, score, at) => sum + Math.abs(score - scores[at]), 0) / data.length;
  assert(error < 0.03, `the int8 scores differ from PyTorch's by ${error} on average`);
}

interface Contest {
  readonly name: string;
  readonly size: Size;
  /** The module and its arguments. */
  readonly peer: readonly string[];
  load(): Promise<Model>;
  quantize(model: Model): Promise<unknown>;
}

const sceneOf = (size: Size, seed: number): RgbImage =>
  generateScene({ random: new Random(seed), size }).image;

/** In float32 and in int8, each beside PyTorch in float32. */
async function inference(scratch: string, contest: Contest): Promise<Result[]> {
  const { size, load } = contest;
  const image = sceneOf(size, 0);
  await saveArray(scratch, 'images', image.data, [1, size.height, size.width, 3]);
  const float = await predictorOf(await load(), image);
  const quantized = await load();
  await contest.quantize(quantized);
  const int8 = await predictorOf(quantized, image);

  const turns = { float: float.turn, int8: int8.turn };
  const { ours, peers } = await race(turns, [...contest.peer, scratch], REPEATS);
  float.dispose();
  int8.dispose();
  await checkArrays(scratch, { scores: float.first }, 1e-3);
  await checkInt8(scratch, int8.first);
  const setting = `${contest.name}, ${formatSize(size)}`;
  return [
    { name: `inference, ${setting}`, ours: ours.float, peers },
    { name: `inference in int8, ${setting}`, ours: ours.int8, peers },
  ];
}

async function ladderInference(
  scratch: string,
  { backbone, size }: (typeof INFERENCE)[number],
): Promise<Result[]> {
  await saveNewModel(backbone, scratch);
  const images = [1, 2, 3, 4].map((seed) => sceneOf(size, seed));
  return inference(scratch, {
    ...{ name: backbone, size, peer: ['peers.model', 'predict'] },
    load: () => loadModel(scratch),
    quantize: (model) => quantizeModel(model, images),
  });
}

const BUILT_IN: Contest = {
  name: 'built-in model',
  // A photo of 1024×512 at the model's scale.
  size: { width: 768, height: 384 },
  peer: ['peers.built_in', pretrainedFile()],
  load: () => loadPretrained(),
  quantize: (model) => quantizeModel(model),
};

/** Two-head models' inference on the CPU, beside their PyTorch twins. */
export const benchmark: Benchmark = async (scratch) => {
  await useBackend('onnx');
  const results: Result[] = [];
  for (const setting of INFERENCE) results.push(...(await ladderInference(scratch, setting)));
  return [...results, ...(await inference(scratch, BUILT_IN))];
};
