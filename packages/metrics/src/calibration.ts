import type { LabelMap, ScoreMap } from '@oodseg/core';
import type { Accumulator } from './accumulator.js';
import { sum } from './arithmetic.js';
import { UNNAMED } from './checks.js';
import { binOf, FractionBins, type Judged } from './fraction-bins.js';

const BINS = 15;

/** How well confidence agrees with accuracy. */
export interface CalibrationScores {
  /** Σ (n_b / n) · |accuracy_b − confidence_b| over 15 equal bins (low, high]; 0 is in the first. */
  ece: number;
  /** The reliability diagram. The means of an empty bin are NaN. */
  bins: { low: number; high: number; count: number; confidence: number; accuracy: number }[];
}

/** The calibration of predictions whose values are confidences. */
export function calibrationOf(predictions: readonly Judged[]): CalibrationScores {
  const totals = Array.from({ length: BINS }, () => ({ count: 0, confidence: 0, right: 0 }));
  for (const { value, accurate, count } of predictions) {
    const total = totals[binOf(value, BINS)];
    total.count += count;
    total.confidence += value * count;
    if (accurate) total.right += count;
  }
  const gaps = totals.map(({ right, confidence }) => Math.abs(right - confidence));
  return {
    ece: sum(gaps) / sum(totals.map(({ count }) => count)),
    bins: totals.map(({ count, confidence, right }, bin) => ({
      low: bin / BINS,
      high: (bin + 1) / BINS,
      count,
      confidence: confidence / count,
      accuracy: right / count,
    })),
  };
}

/** The expected calibration error over the pixels that have a true class. */
export class PixelCalibration implements Accumulator<CalibrationScores, number[]> {
  private readonly bins = new FractionBins(BINS);

  static restore(state: readonly number[]): PixelCalibration {
    const calibration = new PixelCalibration();
    calibration.bins.addCells(state);
    return calibration;
  }

  /** Adds one image. `confidence` is the probability given to the predicted class. */
  update(confidence: ScoreMap, truth: LabelMap, predicted: LabelMap, name = UNNAMED): this {
    this.bins.addPixels(confidence, truth, predicted, 'confidence', name);
    return this;
  }

  merge(other: PixelCalibration): this {
    this.bins.addCells(other.bins.cells);
    return this;
  }

  compute(): CalibrationScores {
    return calibrationOf(this.bins.judged());
  }

  serialise(): number[] {
    return [...this.bins.cells];
  }
}
