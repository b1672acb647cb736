import { checkWhole, InputError, Random } from '@oodseg/core';
import { openDataset, type Dataset, type DatasetSpec, type Purpose } from '@oodseg/datasets';
import { calibrationOf, checkSampling, resolveScore, SCORES, scoresOf } from '@oodseg/models';
import { setCalibration, trainedTasks, type Model, type SamplingOptions } from '@oodseg/models';
import { classDifference, classMismatch, matchClasses } from '../evaluation/class-match.js';
import type { ImagePass } from './image-pass.js';
import { InlierInstances } from './inlier-instances.js';
import { gatherStatistics, type ClassOf } from './statistics.js';
import { measureThresholds, type MeasuredThreshold } from './thresholds.js';

export type { MeasuredThreshold };

/** Options of {@link calibrateModel}. `seed` also fixes which images and pixels are drawn. */
export interface CalibrateOptions extends SamplingOptions {
  readonly model: Model;
  /**
   * Statistics come from its training split and thresholds from its validation split, unless it
   * names one split for both. Only inlier pixels are used.
   */
  readonly data: DatasetSpec;
  /** Default: every score that the model can give. */
  readonly scores?: readonly string[];
  /** The share of inlier pixels, and of inlier instances, that may be flagged. Default: 0.05. */
  readonly falsePositiveRate?: number;
  /** The most images that each of the two passes reads. Default: 200. */
  readonly images?: number;
  readonly onStatisticsProgress?: (done: number, total: number) => void;
  readonly onThresholdProgress?: (done: number, total: number) => void;
}

/** What {@link calibrateModel} measured, as plain JSON. */
export interface CalibrationReport {
  /** The split, the images and the inlier pixels that the thresholds rest on. */
  readonly split: string | null;
  readonly images: number;
  readonly pixels: number;
  /** The inlier instances that it found there, if the model has instance heads. */
  readonly instances?: number;
  readonly thresholds: MeasuredThreshold[];
  /** Lines for the user. */
  readonly notes: string[];
}

/** A lower rate would rest on fewer than ten of the sampled pixels. */
const LEAST_RATE = 1e-5;

function checkOptions(rate: number, images: number, scores: readonly string[]): void {
  if (!(rate >= LEAST_RATE && rate < 1)) {
    throw new InputError(
      `The false-positive rate is ${rate}: give a share from ${LEAST_RATE} to below 1, such as 0.05 for 5%.`,
    );
  }
  checkWhole('images', images, 1);
  if (scores.length === 0) throw new InputError('scores is empty: name one, or leave it out.');
}

/** True classes where the dataset labels the model's, and else the predicted ones. */
function classRule({ spec }: Model, dataset: Dataset): ClassOf {
  const names = spec.classes.map(({ name }) => name);
  const groups = matchClasses(names, dataset);
  if (!groups && !dataset.hasOutliers) {
    throw classMismatch({ subject: 'The model', difference: classDifference(names, dataset) });
  }
  return (truth, predicted) => (groups?.[truth].length === 1 ? groups[truth][0] : predicted);
}

/**
 * Gathers the statistics that scores need, and sets each score's threshold for a false-positive
 * rate: on pixels and, for a model with instance heads, on instances. They are attached to `model`,
 * whose other scores stay as they were; `saveCalibration` and `saveModel` store them. The same
 * options give the same result.
 */
export async function calibrateModel(options: CalibrateOptions): Promise<CalibrationReport> {
  const { model, data, falsePositiveRate = 0.05, images = 200, passes, seed = 0 } = options;
  const asked = options.scores ?? scoresOf(model.spec);
  const scores = [...new Set(asked)].map((score) => resolveScore(model.spec, score));
  checkOptions(falsePositiveRate, images, scores);
  checkSampling(options);

  const notes = new Set<string>();
  async function open(purpose: Purpose, onProgress: ImagePass['onProgress']): Promise<ImagePass> {
    const dataset = await openDataset(data, purpose, { instances: false, depth: false });
    for (const line of dataset.notes) notes.add(line);
    const count = Math.min(images, dataset.length);
    const random = new Random(seed, 'calibration', purpose);
    return { model, dataset, name: data.dir ?? data.layout, count, random, onProgress };
  }
  const held = await open('evaluate', options.onThresholdProgress);
  const classOf = classRule(model, held.dataset);

  const withStatistics = scores.filter((score) => SCORES[score].needsStatistics);
  const fitted = withStatistics.length > 0 && (await open('train', options.onStatisticsProgress));
  const statistics = fitted ? await gatherStatistics(fitted, withStatistics, classOf) : {};
  if (fitted && fitted.dataset.split === held.dataset.split) {
    notes.add(
      'Statistics and thresholds come from the same split, so new images may give more false positives.',
    );
  }
  const { instances: hasHeads } = await trainedTasks(model);
  const inliers = hasHeads ? new InlierInstances(model, scores) : undefined;
  const run = { scores, statistics, passes, seed, instances: hasHeads };
  const { pixels, thresholds: ofPixels } = await measureThresholds(
    held,
    run,
    falsePositiveRate,
    (scored, labels) => inliers?.add(scored, labels),
  );
  const thresholds = ofPixels.map((one) => ({
    ...one,
    ...inliers?.threshold(one.score, falsePositiveRate),
  }));
  if (inliers && !inliers.areEnoughFor(falsePositiveRate)) {
    notes.add(
      `The model found ${inliers.count} inlier instance(s), too few for this rate, so instances take the pixels' thresholds: calibrate on more images.`,
    );
  }
  for (const { score, threshold, falsePositiveRate: reached } of thresholds) {
    if (reached >= falsePositiveRate / 2 || falsePositiveRate * pixels < 2) continue;
    notes.add(
      `Many inlier pixels tie at ${threshold} in ${score}, so it will mark fewer outliers than the rate allows.`,
    );
  }

  const measured = thresholds.map(({ score, threshold, instanceThreshold }) => [
    score,
    { threshold, falsePositiveRate, instanceThreshold, statistics: statistics[score] },
  ]);
  setCalibration(model, { ...calibrationOf(model), ...Object.fromEntries(measured) });
  const split = held.dataset.split ?? null;
  return {
    split,
    images: held.count,
    pixels,
    ...(inliers && { instances: inliers.count }),
    thresholds,
    notes: [...notes],
  };
}
