import assert from 'node:assert/strict';
import { useBackend } from '@oodseg/backend';
import { CITYSCAPES_CLASSES, formatSize, Random, type Size } from '@oodseg/core';
import { generateScene } from '@oodseg/datasets';
import { createModel, createScoreRunner, instancesOf, loadModel } from '@oodseg/models';
import { modelSpec, saveModel, type ScoredImage } from '@oodseg/models';
import { checkArrays, saveArray } from './arrays.js';
import { runPeer, time, type Benchmark, type Result } from './harness.js';

const SPEC = modelSpec({
  classes: CITYSCAPES_CLASSES,
  ...{ backbone: 'efficientnet-b0', architecture: 'fpn-mask-rcnn', recipe: 'c-way' },
});
const SCORE = 'max-softmax';
/** About as many as a Cityscapes frame has. */
const DETECTIONS = 20;

/** Sizes that the predictor does not pad, so that both sides compute the same thing. */
const SETTINGS = [
  { size: { width: 640, height: 320 }, repeats: 7 },
  { size: { width: 2048, height: 1024 }, repeats: 3 },
];

async function checkOutputs(scratch: string, scored: ScoredImage): Promise<void> {
  const { entropy, depth, scores, objects } = scored;
  assert(entropy && depth && objects?.detections);
  assert.equal(objects.detections.scores.filter((score) => score > 0).length, DETECTIONS);
  const maps = { outlier: scores[SCORE].data, entropy: entropy.data, depth: depth.data };
  await checkArrays(scratch, { ...maps, ...objects.detections }, 5e-3);
}

async function inference(scratch: string, size: Size, repeats: number): Promise<Result> {
  const { image } = generateScene({ random: new Random(0), size });
  await saveArray(scratch, 'images', image.data, [1, size.height, size.width, 3]);
  const untrained = await createModel(SPEC, { weights: 'none' });
  await saveModel(untrained, scratch);
  untrained.dispose();
  const counts = [DETECTIONS, repeats].map(String);
  const peers = runPeer<Result['peers']>('peers.mask_rcnn', scratch, ...counts);

  const model = await loadModel(scratch);
  const runner = createScoreRunner(model, { scores: [SCORE], instances: true });
  await checkOutputs(scratch, await runner.run(image));
  // This is all of `predictor.predict`. The twin stops before masks are pasted and measured.
  const predict = async (): Promise<unknown> => instancesOf(model, await runner.run(image), SCORE);
  const ours = await time(predict, { repeats });
  runner.dispose();
  model.dispose();
  return { name: `inference, fpn-mask-rcnn, ${formatSize(size)}`, ours, peers };
}

/** EfficientNet-B0, the two-way FPN and Mask R-CNN at the paper's widths, beside a PyTorch twin. */
export const benchmark: Benchmark = async (scratch) => {
  await useBackend('onnx');
  const results: Result[] = [];
  for (const { size, repeats } of SETTINGS) results.push(await inference(scratch, size, repeats));
  return results;
};
