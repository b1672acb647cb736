import { Random } from '@oodseg/core';
import { bootstrap, bootstrapRanking } from '@oodseg/metrics';
import { ComponentMetrics, ConfusionMatrix, PixelCalibration } from '@oodseg/metrics';
import type { Interval, Track } from '@oodseg/metrics';
import type { Intervals } from './evaluation.js';
import type { Tallies } from './tallies.js';

/** Bounds the memory and the time that intervals take, however many images there are. */
const MOST_GROUPS = 200;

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
  const components = groups.flatMap((group) => group.components ?? []);
  return {
    miou: intervalOf(
      groups.flatMap(({ confusion }) => confusion ?? []),
      ({ classCount }) => new ConfusionMatrix(classCount),
      (total) => total.compute().miou,
    ),
    // Components were counted only if there are outliers to rank.
    ...(components.length > 0 && bootstrapRanking(rankings, options())),
    meanF1: intervalOf(
      components,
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
