import { InputError, isInputError, type LabelMap, type Random } from '@oodseg/core';
import type { Dataset } from '@oodseg/datasets';
import { createScoreRunner } from '@oodseg/models';
import type { Model, ScoredImage, ScoreRunnerOptions } from '@oodseg/models';
import { loadAhead } from '../load-ahead.js';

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
  try {
    let done = 0;
    for await (const { image, labels } of loadAhead([...order], (index) => dataset.load(index))) {
      const scored = await runner.run(image).catch((error: unknown) => {
        if (!isInputError(error)) throw error;
        throw new InputError(`${dataset.stems[order[done]]}: ${error.message}`);
      });
      visit(scored, labels);
      onProgress?.(++done, count);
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
