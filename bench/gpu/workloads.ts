import { join } from 'node:path';
import * as tf from '@tensorflow/tfjs-core';
import { bytesTensor, jit } from '@oodseg/backend';
import { classesFromNames, Random } from '@oodseg/core';
import type { Batch } from '@oodseg/data-pasting';
import { generateScene } from '@oodseg/datasets';
import { outlierProbability, resizeLogits } from '@oodseg/heads';
import { readBytes, writeFileAtomic } from '@oodseg/io';
import { createModel, modelSpec, saveModel, type Model } from '@oodseg/models';
import { createTrainingStep } from '@oodseg/train';

/** Cityscapes has this many. */
const CLASS_COUNT = 19;
const LEARNING_RATE = 1e-4;

/** The batches, as reference/peers/gpu.py also has them. */
export const BATCHES = {
  training: { count: 16, side: 512 },
  inference: { count: 1, side: 1024 },
};
export type Work = keyof typeof BATCHES;

/** Queues one unit of work, upload included. Calling the result waits for its outputs. */
export type Workload = () => () => Promise<ArrayLike<number>[]>;

/** A Ladder DenseNet-169 with two heads, at the paper's widths. */
function benchmarkModel(): Promise<Model> {
  const classes = classesFromNames(Array.from({ length: CLASS_COUNT }, (_, at) => `class${at}`));
  const spec = modelSpec({ classes, backbone: 'densenet169', recipe: 'two-head' });
  return createModel(spec, { seed: 1, weights: 'none' });
}

/** Generated scenes with unknown things in them. */
function sceneBatch({ count, side }: { count: number; side: number }): Batch {
  const size = { height: side, width: side };
  const scenes = Array.from({ length: count }, (_, at) =>
    generateScene({ random: new Random(at), size, unknowns: true }),
  );
  return {
    images: Buffer.concat(scenes.map(({ image }) => image.data)),
    labels: Buffer.concat(scenes.map(({ labels }) => labels.data)),
    count,
    size,
  };
}

/** Writes the model and the batches that both sides read. */
export async function writeInputs(folder: string): Promise<void> {
  const model = await benchmarkModel();
  await saveModel(model, folder);
  model.dispose();
  for (const [work, shape] of Object.entries(BATCHES)) {
    const { images, labels } = sceneBatch(shape);
    await writeFileAtomic(join(folder, `${work}.images`), images);
    await writeFileAtomic(join(folder, `${work}.labels`), labels);
  }
}

/** The batch that `writeInputs` wrote. */
export async function readBatch(folder: string, work: Work): Promise<Batch> {
  const { count, side } = BATCHES[work];
  const [images, labels] = await Promise.all(
    ['images', 'labels'].map((kind) => readBytes(join(folder, `${work}.${kind}`))),
  );
  return { images, labels, count, size: { height: side, width: side } };
}

/** The trainer's own step. Its output is the loss. */
function training(model: Model, batch: Batch): Workload {
  const trainingStep = createTrainingStep(model, { precision: 'bfloat16' });
  let step = 0;
  return () => {
    const result = trainingStep.run(batch, { step: ++step, learningRate: LEARNING_RATE });
    return async () => [[(await result).loss]];
  };
}

/** The predictor's program. Its outputs, the classes and outlier scores, are read only if asked. */
function inference(model: Model, { images, count, size }: Batch): Workload {
  const program = jit(
    (input: tf.Tensor4D) => {
      const outputs = model.forward(input);
      const classLogits = resizeLogits(outputs.classLogits, size);
      return [
        tf.argMax(classLogits, 3),
        outlierProbability(outputs.outlierLogits as tf.Tensor4D, size),
      ];
    },
    { precision: 'bfloat16' },
  );
  let latest: tf.Tensor[] = [];
  return () => {
    tf.dispose(latest);
    const shape: tf.ShapeMap[tf.Rank.R4] = [count, size.height, size.width, 3];
    const outputs = tf.tidy(() => program(bytesTensor<tf.Rank.R4>(images, shape)));
    latest = outputs;
    return () => Promise.all(outputs.map((output) => output.data()));
  };
}

/** Each kind of work on the active backend. */
export const WORKLOADS = { training, inference };
