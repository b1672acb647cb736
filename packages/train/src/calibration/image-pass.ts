import { InputError, isInputError, type LabelMap, type Random, type Sample } from '@oodseg/core';
import type { Dataset } from '@oodseg/datasets';
import { createScoreRunner } from '@oodseg/models';
import type { Model, ScoredImage, ScoreRunnerOptions } from '@oodseg/models';

/** One pass of a model over some of a dataset's images. */
export interface ImagePass {
  readonly model: Model;
  readonly dataset: Dataset;
  /** Names the dataset in errors. */
  readonly name: string;
  /** How many of its images are drawn. */
  readonly count: number;
  readonly random: Random;
  readonly onProgress?: (done: number, total: number) => void;
}

/** Gives `visit` each image's results and true labels, in an order that `random` fixes. */
export async function visitImages(
  { model, dataset, count, random, onProgress }: ImagePass,
  options: ScoreRunnerOptions,
  visit: (scored: ScoredImage, labels: LabelMap) => void,
): Promise<void> {
  const order = random.fork('images').permutation(dataset.length).subarray(0, count);
  const runner = createScoreRunner(model, options);
  async function work({ image, labels }: Sample, place: number): Promise<void> {
    const scored = await runner.run(image).catch((error: unknown) => {
      if (!isInputError(error)) throw error;
      throw new InputError(`${dataset.stems[order[place]]}: ${error.message}`);
    });
    visit(scored, labels);
    onProgress?.(place + 1, count);
  }
  try {
    let next = dataset.load(order[0]);
    for (let place = 0; place < count; place++) {
      const sample = await next;
      if (place + 1 < count) next = dataset.load(order[place + 1]);
      // The next image is decoded meanwhile. If that fails, it is reported in its turn.
      next.catch(() => undefined);
      await work(sample, place);
    }
  } finally {
    runner.dispose();
  }
}

/** The error of a pass that met too few pixels of known classes. */
export function tooFewInliers({ name, count }: ImagePass): InputError {
  return new InputError(
    `${name} has too few inlier pixels in the ${count} image(s) read: calibrate on data that labels the known classes.`,
  );
}
