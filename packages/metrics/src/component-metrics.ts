import {
  componentSpans,
  IGNORE_LABEL,
  InputError,
  markOutliers,
  OUTLIER_LABEL,
  type ComponentSpans,
  type LabelMap,
  type Mask,
  type ScoreMap,
  type Size,
} from '@oodseg/core';
import { checkMergeable, type Accumulator } from './accumulator.js';
import { addInto, meanOfDefined } from './arithmetic.js';
import { forEachRun } from './label-runs.js';
import { checkScores, checkSizes, UNNAMED } from './checks.js';

/** SegmentMeIfYouCan's two tracks. They differ in the smallest components that count. */
export type Track = 'anomaly' | 'obstacle';

const LEAST_AREAS: Record<Track, { predicted: number; truth: number }> = {
  anomaly: { predicted: 500, truth: 100 },
  obstacle: { predicted: 50, truth: 10 },
};
const TRACKS: readonly Track[] = ['anomaly', 'obstacle'];

/** 0.25 to 0.75, rounded as the official script's are: one of them is just above 0.6. */
const OVERLAPS = /* @__PURE__ */ Array.from({ length: 11 }, (_, index) => 0.25 + index * 0.05);

/** The component metrics of one track. */
export interface TrackScores {
  /** The mean sIoU of the true components. */
  siou: number;
  /** The mean, over the predicted components, of their share on true outlier pixels. */
  ppv: number;
  /** The mean of `f1` over the eleven overlaps. */
  meanF1: number;
  trueComponents: number;
  predictedComponents: number;
  /** At each overlap τ: found if sIoU ≥ τ, a false positive if PPV < τ. */
  byOverlap: {
    overlap: number;
    truePositives: number;
    falseNegatives: number;
    falsePositives: number;
    f1: number;
  }[];
}

/** A serialised `ComponentMetrics`. */
export interface ComponentMetricsState {
  /** As text, because JSON has no infinities. */
  threshold: string;
  tallies: Record<Track, { siou: number[]; ppv: number[] }>;
}

/** Of some fractions: their count, their sum, then how many reach each of `OVERLAPS`. */
type Tally = Float64Array;

function tallyOf(fractions: readonly number[]): Tally {
  const tally = new Float64Array(2 + OVERLAPS.length);
  for (const fraction of fractions) {
    addInto(tally, [1, fraction, ...OVERLAPS.map((overlap) => Number(fraction >= overlap))]);
  }
  return tally;
}

/** Every image's masks are drawn here in turn, since fresh memory costs more than clearing it. */
let scratch = new Uint8Array(0);

function blankMask({ width, height }: Size): Mask {
  if (scratch.length === width * height) scratch.fill(0);
  else scratch = new Uint8Array(width * height);
  return { width, height, data: scratch };
}

function trueSpans(labels: LabelMap): ComponentSpans {
  const mask = blankMask(labels);
  forEachRun(labels.data, OUTLIER_LABEL, (start, end) => mask.data.fill(1, start, end));
  return componentSpans(mask);
}

function predictedSpans(
  scores: ScoreMap,
  labels: LabelMap,
  threshold: number,
  name: string,
): ComponentSpans {
  const mask = blankMask(labels);
  const isSound =
    scores.data instanceof Float32Array && !markOutliers(mask, scores, threshold).hasNaN;
  if (!isSound) checkScores(name, scores);
  forEachRun(labels.data, IGNORE_LABEL, (start, end) => mask.data.fill(0, start, end));
  return componentSpans(mask);
}

/** For each true component, its pixels in each predicted component that it meets. */
function intersections(truth: ComponentSpans, predicted: ComponentSpans): Map<number, number>[] {
  const met = truth.areas.map(() => new Map<number, number>());
  for (let t = 0, p = 0; t < truth.starts.length && p < predicted.starts.length;) {
    const shared =
      Math.min(truth.ends[t], predicted.ends[p]) - Math.max(truth.starts[t], predicted.starts[p]);
    if (shared > 0) {
      const pixels = met[truth.owners[t]];
      pixels.set(predicted.owners[p], (pixels.get(predicted.owners[p]) ?? 0) + shared);
    }
    if (truth.ends[t] < predicted.ends[p]) t++;
    else p++;
  }
  return met;
}

function componentFractions(
  trueAreas: readonly number[],
  predictedAreas: readonly number[],
  met: readonly Map<number, number>[],
  track: Track,
): { siou: number[]; ppv: number[] } {
  const least = LEAST_AREAS[track];
  // True components that are too small become void, but only after predictions have been sized.
  const onInliers = [...predictedAreas];
  const onOutliers = new Float64Array(predictedAreas.length);
  met.forEach((pixels, truth) => {
    for (const [predicted, shared] of pixels) {
      onInliers[predicted] -= shared;
      if (trueAreas[truth] >= least.truth) onOutliers[predicted] += shared;
    }
  });
  const siou = trueAreas.flatMap((area, truth) => {
    if (area < least.truth) return [];
    let [intersection, union] = [0, area];
    for (const [predicted, shared] of met[truth]) {
      if (predictedAreas[predicted] < least.predicted) continue;
      intersection += shared;
      union += onInliers[predicted];
    }
    return intersection / union;
  });
  const ppv: number[] = [];
  predictedAreas.forEach((area, predicted) => {
    const counted = onOutliers[predicted] + onInliers[predicted];
    if (area >= least.predicted && counted > 0) ppv.push(onOutliers[predicted] / counted);
  });
  return { siou, ppv };
}

function trackScores({ siou, ppv }: { siou: Tally; ppv: Tally }): TrackScores {
  const [trueComponents, siouSum, ...found] = siou;
  const [predictedComponents, ppvSum, ...precise] = ppv;
  const byOverlap = OVERLAPS.map((overlap, index) => {
    const truePositives = found[index];
    const falseNegatives = trueComponents - truePositives;
    const falsePositives = predictedComponents - precise[index];
    const f1 = (2 * truePositives) / (2 * truePositives + falseNegatives + falsePositives);
    return { overlap, truePositives, falseNegatives, falsePositives, f1 };
  });
  return {
    siou: siouSum / trueComponents,
    ppv: ppvSum / predictedComponents,
    meanF1: meanOfDefined(byOverlap.map(({ f1 }) => f1)),
    trueComponents,
    predictedComponents,
    byOverlap,
  };
}

/**
 * SegmentMeIfYouCan's sIoU, PPV and mean F1 (Chan et al. 2021) for both tracks at once, on the
 * 8-connected components of `score > threshold`. The benchmark takes the threshold with the best
 * pixel F1 on the whole set: `bestF1Threshold` from an earlier pass with `PixelRanking`.
 */
export class ComponentMetrics implements Accumulator<
  Record<Track, TrackScores>,
  ComponentMetricsState
> {
  private readonly tallies = {
    anomaly: { siou: tallyOf([]), ppv: tallyOf([]) },
    obstacle: { siou: tallyOf([]), ppv: tallyOf([]) },
  };

  constructor(readonly threshold: number) {
    if (typeof threshold !== 'number' || Number.isNaN(threshold)) {
      throw new InputError(
        `threshold is ${threshold}: give a score. A set with no outlier pixel has no best-F1 threshold.`,
      );
    }
  }

  static restore({ threshold, tallies }: ComponentMetricsState): ComponentMetrics {
    const metrics = new ComponentMetrics(Number(threshold));
    for (const track of TRACKS) metrics.add(track, tallies[track].siou, tallies[track].ppv);
    return metrics;
  }

  /** Adds one image. `name` appears in errors. */
  update(scores: ScoreMap, labels: LabelMap, name = UNNAMED): this {
    checkSizes(name, labels, { scores });
    const truth = trueSpans(labels);
    const predicted = predictedSpans(scores, labels, Math.fround(this.threshold), name);
    const met = intersections(truth, predicted);
    for (const track of TRACKS) {
      const { siou, ppv } = componentFractions(truth.areas, predicted.areas, met, track);
      this.add(track, tallyOf(siou), tallyOf(ppv));
    }
    return this;
  }

  merge(other: ComponentMetrics): this {
    checkMergeable('threshold', String(this.threshold), String(other.threshold));
    for (const track of TRACKS)
      this.add(track, other.tallies[track].siou, other.tallies[track].ppv);
    return this;
  }

  compute(): Record<Track, TrackScores> {
    return {
      anomaly: trackScores(this.tallies.anomaly),
      obstacle: trackScores(this.tallies.obstacle),
    };
  }

  serialise(): ComponentMetricsState {
    const [anomaly, obstacle] = TRACKS.map((track) => ({
      siou: [...this.tallies[track].siou],
      ppv: [...this.tallies[track].ppv],
    }));
    return { threshold: String(this.threshold), tallies: { anomaly, obstacle } };
  }

  private add(track: Track, siou: ArrayLike<number>, ppv: ArrayLike<number>): void {
    addInto(this.tallies[track].siou, siou);
    addInto(this.tallies[track].ppv, ppv);
  }
}
