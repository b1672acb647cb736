import type { LabelMap, ScoreMap } from '@oodseg/core';
import type { Accumulator } from './accumulator.js';
import { sum } from './arithmetic.js';
import { UNNAMED } from './checks.js';
import { FractionBins, type Judged } from './fraction-bins.js';

const THRESHOLD_STEPS = 100;

/** A multiple of `THRESHOLD_STEPS`, so that no threshold cuts through a bin. */
const PIXEL_BINS = 40 * THRESHOLD_STEPS;

/** At a threshold t, a prediction is certain if its uncertainty is at most t. */
export interface UncertaintyRates<Value> {
  /** P(accurate | certain). */
  accurateGivenCertain: Value;
  /** P(uncertain | inaccurate). */
  uncertainGivenInaccurate: Value;
  /** Accuracy versus uncertainty: the share that is accurate and certain, or neither. */
  avu: Value;
}

/** Each rate is the mean height of its curve, over the thresholds at which it is defined. */
export interface UncertaintyScores extends UncertaintyRates<number> {
  /** The Wasserstein distance between the uncertainties of right and of wrong predictions. */
  separation: number;
  /** How many predictions were right. */
  accurate: number;
  /** How many were wrong. */
  inaccurate: number;
  /** At t = 0, 0.01, …, 1. */
  curves: UncertaintyRates<number[]> & {
    thresholds: number[];
    /** How many right predictions are certain: the cumulative histogram of their uncertainty. */
    accurateAndCertain: number[];
    /** The same for wrong predictions. */
    inaccurateAndCertain: number[];
  };
}

function countOf(predictions: readonly Judged[], accurate: boolean): number {
  return sum(predictions.map((one) => (one.accurate === accurate ? one.count : 0)));
}

/** How many of the right, or of the wrong, predictions are certain at each threshold. */
function certainCounts(predictions: readonly Judged[], accurate: boolean): number[] {
  const counts = new Array<number>(THRESHOLD_STEPS + 1).fill(0);
  for (const one of predictions) {
    if (one.accurate !== accurate) continue;
    const nearest = Math.round(one.value * THRESHOLD_STEPS);
    counts[one.value <= nearest / THRESHOLD_STEPS ? nearest : nearest + 1] += one.count;
  }
  for (let at = 1; at < counts.length; at++) counts[at] += counts[at - 1];
  return counts;
}

/** Trapezoids over the defined points, which are consecutive and evenly spaced, over their span. */
function meanHeight(curve: readonly number[]): number {
  const heights = curve.filter((height) => !Number.isNaN(height));
  if (heights.length < 2) return heights[0] ?? NaN;
  return (sum(heights) - (heights[0] + heights[heights.length - 1]) / 2) / (heights.length - 1);
}

/** W₁ = ∫ |F − G|, between the values of the right and of the wrong predictions. */
export function separationOf(predictions: readonly Judged[]): number {
  const [right, wrong] = [countOf(predictions, true), countOf(predictions, false)];
  if (right === 0 || wrong === 0) return NaN;
  const sorted = predictions.toSorted((a, b) => a.value - b.value);
  let [distance, gap, previous] = [0, 0, sorted[0].value];
  for (const { value, accurate, count } of sorted) {
    distance += Math.abs(gap) * (value - previous);
    gap += accurate ? count / right : -count / wrong;
    previous = value;
  }
  return distance;
}

/** All of `uncertaintyOf` that needs no sorting. */
export function ratesOf(predictions: readonly Judged[]): Omit<UncertaintyScores, 'separation'> {
  const thresholds = Array.from({ length: THRESHOLD_STEPS + 1 }, (_, at) => at / THRESHOLD_STEPS);
  const [accurate, inaccurate] = [countOf(predictions, true), countOf(predictions, false)];
  const [right, wrong] = [certainCounts(predictions, true), certainCounts(predictions, false)];
  const curves = {
    thresholds,
    accurateAndCertain: right,
    inaccurateAndCertain: wrong,
    accurateGivenCertain: right.map((count, at) => count / (count + wrong[at])),
    uncertainGivenInaccurate: wrong.map((count) => (inaccurate - count) / inaccurate),
    avu: right.map((count, at) => (count + inaccurate - wrong[at]) / (accurate + inaccurate)),
  };
  return {
    accurateGivenCertain: meanHeight(curves.accurateGivenCertain),
    uncertainGivenInaccurate: meanHeight(curves.uncertainGivenInaccurate),
    avu: meanHeight(curves.avu),
    accurate,
    inaccurate,
    curves,
  };
}

/** The scores of predictions whose values are uncertainties in [0, 1]. */
export function uncertaintyOf(predictions: readonly Judged[]): UncertaintyScores {
  return { ...ratesOf(predictions), separation: separationOf(predictions) };
}

/**
 * P(accurate | certain), P(uncertain | inaccurate), AvU and separation over the pixels that have a
 * true class. The rates are exact; separation comes from a histogram and is within 1/4000.
 */
export class PixelUncertainty implements Accumulator<UncertaintyScores, number[]> {
  private readonly bins = new FractionBins(PIXEL_BINS);

  static restore(state: readonly number[]): PixelUncertainty {
    const uncertainty = new PixelUncertainty();
    uncertainty.bins.addCells(state);
    return uncertainty;
  }

  /** Adds one image. `uncertainty` is in [0, 1]: entropy over ln C, or 1 − confidence. */
  update(uncertainty: ScoreMap, truth: LabelMap, predicted: LabelMap, name = UNNAMED): this {
    this.bins.addPixels(uncertainty, truth, predicted, 'uncertainty', name);
    return this;
  }

  merge(other: PixelUncertainty): this {
    this.bins.addCells(other.bins.cells);
    return this;
  }

  compute(): UncertaintyScores {
    return uncertaintyOf(this.bins.judged());
  }

  serialise(): number[] {
    return [...this.bins.cells];
  }
}
