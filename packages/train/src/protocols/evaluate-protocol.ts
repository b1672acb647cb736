import { checkWhole, InputError, lookUp, type RgbImage, type ScoreMap } from '@oodseg/core';
import type { DatasetSpec } from '@oodseg/datasets';
import { bootstrapRanking } from '@oodseg/metrics';
import type { Model, SamplingOptions } from '@oodseg/models';
import { bootstrapOptions, checkDraws, USUAL_DRAWS } from '../evaluation/intervals.js';
import { openTestSet, type TestSetSpec } from '../evaluation/test-set.js';
import { createModelQueue } from '../prediction/model-queue.js';
import { ALONE, type Ranks } from '../ranks/index.js';
import { runForeign } from './foreign.js';
import { ImageGroups } from './image-groups.js';
import { runPasted } from './pasted.js';
import { spreadOf, type ProtocolResult } from './result.js';
import { loadInlier, type Trial } from './trial.js';

const PROTOCOLS = {
  foreign: { run: runForeign, repeats: 50 },
  pasted: { run: runPasted, repeats: 5 },
};
const MOST_REPEATS = 500;

/** `foreign` is WD-LSUN and `pasted` is WD-Pascal of Bevandić et al. (2019). */
export type ProtocolName = keyof typeof PROTOCOLS;

/** What to run a protocol on. */
export interface ProtocolOptions extends TestSetSpec, Pick<Trial, 'onProgress'> {
  readonly protocol: ProtocolName;
  /** The inlier images. Their classes need not be the model's. */
  readonly data: DatasetSpec;
  /**
   * A folder: of any photos for `foreign`; of RGBA cut-outs, COCO or Pascal VOC for `pasted`. Or a
   * source of negatives, of which `pasted` uses those with a mask.
   */
  readonly outliers: Trial['outliers'];
  /** Default: 50 for `foreign`, and 5 for `pasted`, which predicts every image in each. */
  readonly repeats?: number;
  /** Of the draws. Default: 0. */
  readonly seed?: number;
  /** Draws for the 95% intervals, or 0 for no intervals. Default: 1000. */
  readonly bootstrap?: number;
  /** The ranks that share the images. Each gets the whole result. Default: this process alone. */
  readonly ranks?: Ranks;
}

/** Anything that scores pixels, higher for outliers. */
export interface PixelScorer {
  /** The name of the score. */
  readonly score: string;
  /** Gives a map of the image's size. `name` is for errors. */
  scoresOf(image: RgbImage, name: string): Promise<ScoreMap>;
}

/** Runs a protocol with any scorer. The draws depend on the data and the seed alone. */
export async function runProtocol(
  scorer: PixelScorer,
  options: ProtocolOptions,
): Promise<ProtocolResult> {
  const { protocol, outliers, seed = 0, bootstrap = USUAL_DRAWS, onProgress } = options;
  const { run, repeats: usualRepeats } = lookUp('protocol', PROTOCOLS, protocol);
  const { repeats = usualRepeats, ranks = ALONE } = options;
  checkWhole('repeats', repeats, 1, MOST_REPEATS);
  checkDraws(bootstrap);
  if (outliers.length === 0) throw new InputError('outliers is empty: give some pictures.');
  const dataset = await openTestSet(options, { instances: false, depth: false });
  const indices = [...dataset.stems.keys()].filter((at) => !dataset.gradings?.[at]?.isNegative);
  if (indices.length === 0) {
    throw new InputError(`${options.data.dir} has only negative images: give inlier images.`);
  }
  const wantsIntervals = bootstrap > 0 && indices.length > 1;
  const first = wantsIntervals ? await loadInlier(dataset, indices[0]) : undefined;
  const groups = new ImageGroups(indices.length, first?.labels.data.length, ranks);
  const { rankings, outliersUsed, notes } = await run({
    ...{ dataset, indices, outliers, repeats, seed, ranks, groups, onProgress },
    scoresOf: (image, name) => scorer.scoresOf(image, name),
  });
  const [ap, auroc, fpr95] = (['ap', 'auroc', 'fpr95'] as const).map((figure) =>
    spreadOf(rankings.map((ranking) => ranking[figure])),
  );
  const means = { ap: ap.mean, auroc: auroc.mean, fpr95: fpr95.mean };
  const negativeImages = dataset.length - indices.length;
  return {
    protocol,
    layout: dataset.layout,
    split: dataset.split ?? null,
    images: indices.length,
    ...{ outliersUsed, repeats, seed, score: scorer.score, ap, auroc, fpr95 },
    chance: spreadOf(rankings.map((one) => one.positives / (one.positives + one.negatives))),
    intervals: wantsIntervals
      ? bootstrapRanking(await groups.gather(), bootstrapOptions(bootstrap), means)
      : {},
    maxApError: Math.max(...rankings.map(({ maxError }) => maxError.ap)),
    notes: [
      ...dataset.notes,
      ...(negativeImages > 0
        ? [`Negative images left out of the inliers: ${negativeImages}.`]
        : []),
      ...notes,
    ],
  };
}

/** Options of {@link evaluateProtocol}. `seed` also decides the dropout masks. */
export interface EvaluateProtocolOptions extends ProtocolOptions, SamplingOptions {
  readonly model: Model;
  /** The outlier score. Default: the recipe's own. */
  readonly score?: string;
}

/** Runs a protocol with `model` on the active backend. */
export async function evaluateProtocol(options: EvaluateProtocolOptions): Promise<ProtocolResult> {
  const { model, score, passes, seed } = options;
  const queue = createModelQueue(model, { score, passes, seed, instances: false });
  try {
    const scoresOf: PixelScorer['scoresOf'] = async (image, name) =>
      (await queue.predict(image, name)).outlier;
    return await runProtocol({ score: queue.score, scoresOf }, options);
  } finally {
    queue.dispose();
  }
}
