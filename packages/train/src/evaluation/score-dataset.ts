import { availableParallelism, totalmem } from 'node:os';
import { checkWhole, InputError } from '@oodseg/core';
import type { Dataset } from '@oodseg/datasets';
import { checkFalseAlarmRate, PixelRanking, type RankingScores } from '@oodseg/metrics';
import { sideBySide } from '../side-by-side.js';
import { usableCores } from '../ranks/hardware.js';
import { ALONE, shareOf, type Ranks } from '../ranks/index.js';
import { gatherShares, rankingAcross } from './across-ranks.js';
import { classMismatch } from './class-match.js';
import type { Evaluation } from './evaluation.js';
import { checkDraws, groupImages, intervalsOf, samplingStride, USUAL_DRAWS } from './intervals.js';
import { notesOn } from './notes.js';
import type { Plan } from './plan.js';
import { ScorerThread } from './scorer-thread.js';
import { summarise } from './summarise.js';
import { addTallies, serialiseTallies, type Tallies, type TalliesState } from './tallies.js';
import type { TestSetSpec } from './test-set.js';
import { imageScores, worstOf, type ImageScore } from './worst-images.js';

type Progress = (done: number, total: number) => void;

/** The options that scoring files and evaluating a model share. */
export interface ScoringOptions extends TestSetSpec {
  /** Above this score, a pixel counts as an outlier in `mergedMiou` and WildDash's scores. */
  readonly threshold?: number;
  /** The share of known objects that may be flagged in `unknownsFlagged`. Default: 0.05. */
  readonly falseAlarmRate?: number;
  /** Draws for the 95% intervals, or 0 for no intervals. Default: 1000. */
  readonly bootstrap?: number;
  /** The most worker threads. Default: one for each core. */
  readonly threads?: number;
  /** The ranks that share the images. Each gets the whole result. Default: this process alone. */
  readonly ranks?: Ranks;
  /** Counts this rank's images. */
  readonly onProgress?: Progress;
  /** Of the second, shorter pass over the images that component metrics take. */
  readonly onComponentProgress?: Progress;
}

/** Has `thread` score one image. */
type ImageWork = (thread: ScorerThread, index: number) => Promise<TalliesState>;

const USUAL_FALSE_ALARM_RATE = 0.05;

/** A thread's pixel ranking and working images stay well under this. */
const BYTES_PER_THREAD = 2 ** 30;

function threadLimit(threads = usableCores()): number {
  return Math.min(threads, availableParallelism(), Math.ceil(totalmem() / BYTES_PER_THREAD));
}

function checkOptions(options: ScoringOptions): void {
  const { threshold = 0, bootstrap = 0, threads = 1, falseAlarmRate = 0 } = options;
  if (!Number.isFinite(threshold)) {
    throw new InputError(`threshold is ${threshold}: give a finite number.`);
  }
  checkDraws(bootstrap);
  checkFalseAlarmRate(falseAlarmRate);
  checkWhole('threads', threads, 1);
}

/** The ranking of every thread's pixels on every rank, if any of them is an outlier. */
async function pooledRanking(
  threads: readonly ScorerThread[],
  ranks: Ranks,
): Promise<RankingScores | undefined> {
  const taken = await Promise.all(threads.map((thread) => thread.call('takeRanking')));
  const [first = new PixelRanking(), ...others] = taken.map(({ state }) =>
    PixelRanking.restore(state),
  );
  const own = others.reduce((pooled, other) => pooled.merge(other), first);
  const scores = (await rankingAcross(ranks, own)).compute();
  return scores.positives > 0 ? scores : undefined;
}

/**
 * The one core of `evaluateModel` and `scorePredictions`. Each image goes to a fixed rank and thread, and
 * sums are taken in a fixed order, so a run can be repeated to the last digit.
 */
export async function scoreDataset(
  dataset: Dataset,
  plan: Plan,
  options: ScoringOptions,
  scoreImage: ImageWork,
): Promise<Evaluation> {
  checkOptions(options);
  const { data, maxImages, bootstrap = USUAL_DRAWS } = options;
  const { falseAlarmRate = USUAL_FALSE_ALARM_RATE, ranks = ALONE } = options;
  const allGroups = groupImages(dataset.length);
  const groups = shareOf(allGroups, ranks).map((images) => ({ images, tallies: {} as Tallies }));
  const wantsIntervals = bootstrap > 0 && allGroups.length > 1;
  const threads = Array.from(
    { length: Math.min(threadLimit(options.threads), groups.length) },
    () => new ScorerThread({ ...plan, data, maxImages }),
  );
  const shares = threads.map((_, thread) =>
    groups
      .filter((_, group) => group % threads.length === thread)
      .flatMap(({ images, tallies }) => images.map((index) => ({ index, tallies }))),
  );

  const ownScores: ImageScore[] = [];

  function passOver(work: ImageWork, onProgress?: Progress): Promise<void> {
    const total = shares.flat().length;
    let done = 0;
    return sideBySide(shares, async ({ index, tallies }, thread) => {
      const state = await work(threads[thread], index);
      ownScores.push(...imageScores(dataset.stems[index], state, dataset.track));
      addTallies(tallies, state);
      onProgress?.(++done, total);
    });
  }

  let ranking: RankingScores | undefined;
  let rounded: string[][];
  try {
    await passOver(scoreImage, options.onProgress);
    rounded = await Promise.all(threads.map((thread) => thread.call('roundedFiles')));
    ranking = await pooledRanking(threads, ranks);
    if (ranking) {
      const { bestF1Threshold } = ranking;
      const stride = wantsIntervals ? samplingStride(ranking, dataset.length) : undefined;
      await passOver(
        (thread, index) => thread.call('addComponents', index, bestF1Threshold, stride),
        options.onComponentProgress,
      );
    }
  } finally {
    await Promise.all(threads.map((thread) => thread.close()));
  }
  if (plan.mismatch && !ranking) throw classMismatch(plan.mismatch);

  const states = await gatherShares(
    groups.map(({ tallies }) => serialiseTallies(tallies)),
    ranks,
  );
  const parts = states.map((state) => addTallies({}, state));
  const tallies: Tallies = {};
  for (const part of parts) {
    addTallies(tallies, serialiseTallies({ ...part, coarseRanking: undefined }));
  }
  const rules = { track: dataset.track ?? 'anomaly', falseAlarmRate };
  const intervals = wantsIntervals ? intervalsOf(parts, { ...rules, ranking }, bootstrap) : {};
  return {
    layout: dataset.layout,
    split: dataset.split ?? null,
    images: dataset.length,
    backend: null,
    score: null,
    ...summarise({ tallies, classes: dataset.classes, ranking, ...rules, intervals }),
    worstImages: worstOf((await ranks.gather(ownScores)).flat()),
    notes: notesOn(dataset, plan, ranking, (await ranks.gather(rounded)).flat(2).sort()),
  };
}
