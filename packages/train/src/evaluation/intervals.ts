import { checkWhole, Random } from '@oodseg/core';
import { bootstrap, bootstrapRanking } from '@oodseg/metrics';
import { ComponentMetrics, ConfusionMatrix, PixelCalibration, PixelRanking } from '@oodseg/metrics';
import { InstanceAp, InstanceUncertainty, OutlierDetection, ZoneQuality } from '@oodseg/metrics';
import type { BootstrapOptions, RankingScores } from '@oodseg/metrics';
import type { Figures, Intervals } from './evaluation.js';
import type { ScoredPixels } from './spool.js';
import type { Counted } from './summarise.js';
import type { Tallies } from './tallies.js';

/** How many draws an interval takes unless the caller says otherwise. */
export const USUAL_DRAWS = 1000;
const MOST_DRAWS = 100_000;

/** Bounds the memory and the time that intervals take, however many images there are. */
export const MOST_GROUPS = 200;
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

/** A small ranking of one pixel, at random, from each run of `stride`, which need not be whole. */
export function coarseRanking(
  { scores, labels }: ScoredPixels,
  stride: number,
  random: Random,
): PixelRanking {
  const size = { width: Math.floor(labels.data.length / stride), height: 1 };
  const [sampledScores, sampledLabels] = [new Float32Array(size.width), new Uint8Array(size.width)];
  for (let run = 0; run < size.width; run++) {
    const at = Math.floor(run * stride) + random.integer(Math.floor(stride));
    sampledScores[run] = scores.data[at];
    sampledLabels[run] = labels.data[at];
  }
  return new PixelRanking({ capacity: COARSE_CAPACITY }).update(
    { ...size, data: sampledScores },
    { ...size, data: sampledLabels },
  );
}

/** The draws of every bootstrap. They are the same in every run. */
export function bootstrapOptions(repeats: number): BootstrapOptions {
  return { random: new Random('bootstrap'), repeats };
}

/** Refuses a number of draws that is none, or would take too long. */
export function checkDraws(draws: number): void {
  checkWhole('bootstrap', draws, 0, MOST_DRAWS);
}

/** 95% intervals from `repeats` draws. A figure that is undefined in every draw gets none. */
export function intervalsOf(
  groups: readonly Tallies[],
  { track, falseAlarmRate, ranking }: Pick<Counted, 'track' | 'falseAlarmRate' | 'ranking'>,
  repeats: number,
): Intervals {
  function intervalsFrom<Part extends { merge(other: Part): Part }>(
    partOf: (group: Tallies) => Part | undefined,
    empty: (like: Part) => Part,
    figures: (total: Part) => Partial<Figures<number>>,
  ): Intervals {
    const parts = groups.map(partOf).filter((part) => part !== undefined);
    if (parts.length === 0) return {};
    const pooled = (drawn: Part[]): Part =>
      drawn.reduce((total, part) => total.merge(part), empty(parts[0]));
    const statistic = (drawn: Part[]): Record<string, number> => figures(pooled(drawn));
    const intervals = Object.entries(bootstrap(parts, statistic, bootstrapOptions(repeats)));
    return Object.fromEntries(intervals.filter(([, { low }]) => !Number.isNaN(low)));
  }

  const rankings = groups.flatMap(({ coarseRanking }) => coarseRanking ?? []);
  // One class list for all, so that merging need not compare them in every draw.
  const classes = groups.find(({ instanceAp }) => instanceAp)?.instanceAp?.classes ?? [];
  return {
    ...intervalsFrom(
      ({ confusion }) => confusion,
      ({ classCount }) => new ConfusionMatrix(classCount),
      (total) => ({ miou: total.compute().miou }),
    ),
    ...(rankings.length > 0 && bootstrapRanking(rankings, bootstrapOptions(repeats), ranking)),
    ...intervalsFrom(
      ({ components }) => components,
      ({ threshold }) => new ComponentMetrics(threshold),
      (total) => ({ meanF1: total.compute()[track].meanF1 }),
    ),
    ...intervalsFrom(
      ({ calibration }) => calibration,
      () => new PixelCalibration(),
      (total) => ({ ece: total.compute().ece }),
    ),
    ...intervalsFrom(
      ({ instanceAp }) => instanceAp && InstanceAp.restore({ ...instanceAp.serialise(), classes }),
      () => new InstanceAp(classes),
      (total) => {
        const { ap, ap50 } = total.compute();
        return { instanceAp: ap, instanceAp50: ap50 };
      },
    ),
    ...intervalsFrom(
      ({ instanceUncertainty }) => instanceUncertainty,
      () => new InstanceUncertainty(),
      (total) => {
        const { ece, avu } = total.overall();
        return { instanceEce: ece, instanceAvu: avu };
      },
    ),
    ...intervalsFrom(
      ({ detection }) => detection,
      () => new OutlierDetection(),
      (total) => {
        const { unknownsFlagged } = total.atFalseAlarmRate(falseAlarmRate);
        const all = total.overall();
        const { detectionRate, iood } = all;
        return { detectionRate, iood, falseAlarmRate: all.falseAlarmRate, unknownsFlagged };
      },
    ),
    ...intervalsFrom(
      ({ zones }) => zones,
      () => new ZoneQuality(),
      (total) => ({ zoneQuality: total.compute().quality }),
    ),
  };
}
