import { Random } from '@oodseg/core';
import { bootstrap, bootstrapRanking } from '@oodseg/metrics';
import { ComponentMetrics, ConfusionMatrix, PixelCalibration, PixelRanking } from '@oodseg/metrics';
import type { Interval, RankingScores, Track } from '@oodseg/metrics';
import type { Intervals } from './evaluation.js';
import type { ScoredPixels } from './spool.js';
import type { Tallies } from './tallies.js';

/** Bounds the memory and the time that intervals take, however many images there are. */
const MOST_GROUPS = 200;
const COARSE_CAPACITY = 256;
const SAMPLED_POSITIVES = 1024;
const SAMPLED_NEGATIVES = 2 ** 15;

/**
 * The units that the bootstrap draws: single images, or in a large set, groups of them. The groups
 * are random, so their spread is that of the images.
 */
export function groupImages(count: number): number[][] {
  const groups = Array.from({ length: Math.min(count, MOST_GROUPS) }, (): number[] => []);
  const order = count > MOST_GROUPS ? new Random('groups').permutation(count) : [...groups.keys()];
  order.forEach((image, at) => groups[at % groups.length].push(image));
  return groups;
}

/**
 * Sorting every pixel a second time would double the work, so the intervals of the ranking figures
 * come from one pixel in this many: as few as leave enough of both kinds in an average image.
 */
export function samplingStride({ positives, negatives }: RankingScores, images: number): number {
  const most = Math.min(positives / SAMPLED_POSITIVES, negatives / SAMPLED_NEGATIVES) / images;
  return Math.max(Math.floor(most), 1);
}

/** A small ranking of one pixel, at random, from each run of `stride`. */
export function coarseRanking(
  { scores, labels }: ScoredPixels,
  stride: number,
  random: Random,
): PixelRanking {
  const size = { width: Math.floor(labels.data.length / stride), height: 1 };
  const [sampledScores, sampledLabels] = [new Float32Array(size.width), new Uint8Array(size.width)];
  for (let run = 0; run < size.width; run++) {
    const at = run * stride + random.integer(stride);
    sampledScores[run] = scores.data[at];
    sampledLabels[run] = labels.data[at];
  }
  return new PixelRanking({ capacity: COARSE_CAPACITY }).update(
    { ...size, data: sampledScores },
    { ...size, data: sampledLabels },
  );
}

/** 95% intervals from `repeats` draws. They are the same in every run. */
export function intervalsOf(groups: readonly Tallies[], track: Track, repeats: number): Intervals {
  const options = (): { random: Random; repeats: number } => ({
    random: new Random('bootstrap'),
    repeats,
  });
  function intervalOf<Part extends { merge(other: Part): Part }>(
    parts: readonly Part[],
    empty: (like: Part) => Part,
    figure: (total: Part) => number,
  ): Interval | undefined {
    if (parts.length === 0) return undefined;
    const pooled = (drawn: Part[]): Part =>
      drawn.reduce((total, part) => total.merge(part), empty(parts[0]));
    return bootstrap(parts, (drawn) => ({ value: figure(pooled(drawn)) }), options()).value;
  }

  const rankings = groups.flatMap(({ coarseRanking }) => coarseRanking ?? []);
  return {
    miou: intervalOf(
      groups.flatMap(({ confusion }) => confusion ?? []),
      ({ classCount }) => new ConfusionMatrix(classCount),
      (total) => total.compute().miou,
    ),
    ...(rankings.length > 0 && bootstrapRanking(rankings, options())),
    meanF1: intervalOf(
      groups.flatMap(({ components }) => components ?? []),
      ({ threshold }) => new ComponentMetrics(threshold),
      (total) => total.compute()[track].meanF1,
    ),
    ece: intervalOf(
      groups.flatMap(({ calibration }) => calibration ?? []),
      () => new PixelCalibration(),
      (total) => total.compute().ece,
    ),
  };
}
