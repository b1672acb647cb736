// How memory moves over a long run, and over many predictions. It needs no vitest, so a benchmark shares it.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import * as tf from '@tensorflow/tfjs-core';
import { Random } from '@oodseg/core';
import { generateScene } from '@oodseg/datasets';
import { createPredictor, loadModel } from '@oodseg/models';
import { train, type TrainOptions } from '@oodseg/train';

/** Live tensors, and megabytes: of this thread's heap with its arrays, and of the whole process. */
export type Usage = Record<'tensors' | 'heap' | 'resident', number>;

/** Usage in the last quarter of some work, and how much that is above the second quarter's. */
export interface Growth {
  readonly level: Usage;
  readonly growth: Usage;
}

/** How often usage is sampled during one piece of work. */
const SAMPLES = 20;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

function usageNow(): Usage {
  collectGarbage();
  const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
  const heap = (heapUsed + arrayBuffers) / 2 ** 20;
  return { tensors: tf.memory().numTensors, heap, resident: rss / 2 ** 20 };
}

/** The first quarter is left out, since programs compile and caches fill in it. */
function growthOf(samples: readonly Usage[]): Growth {
  const each = (valueOf: (name: keyof Usage) => number): Usage => ({
    tensors: valueOf('tensors'),
    heap: valueOf('heap'),
    resident: valueOf('resident'),
  });
  const length = samples.length / 4;
  // Garbage of other threads only adds, so the least is the truest.
  const leastIn = (quarter: number): Usage =>
    each((name) =>
      Math.min(
        ...samples.slice(quarter * length, (quarter + 1) * length).map((usage) => usage[name]),
      ),
    );
  const [early, level] = [leastIn(1), leastIn(3)];
  return { level, growth: each((name) => level[name] - early[name]) };
}

/** Of a run of `steps`, a multiple of {@link SAMPLES}, measured at its checkpoints. */
export async function trainingGrowth(options: TrainOptions & { steps: number }): Promise<Growth> {
  const samples: Usage[] = [];
  await train({
    ...{ ...options, checkpointEvery: options.steps / SAMPLES, evaluate: false },
    onEvent: ({ type }) => type === 'checkpoint' && samples.push(usageNow()),
  });
  return growthOf(samples);
}

/** Of `count` predictions by the model in `run`, of images of several sizes. */
export async function predictionGrowth(run: string, count: number): Promise<Growth> {
  const model = await loadModel(run);
  const predictor = createPredictor(model, { confidence: true });
  const images = [64, 90, 96, 128].map(
    (width) => generateScene({ random: new Random(width), size: { width, height: 64 } }).image,
  );
  const samples: Usage[] = [];
  for (let done = 1; done <= count; done++) {
    await predictor.predict(images[done % images.length]);
    if (done % (count / SAMPLES) === 0) samples.push(usageNow());
  }
  predictor.dispose();
  model.dispose();
  return growthOf(samples);
}
