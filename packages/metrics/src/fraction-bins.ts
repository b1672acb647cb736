import { OUTLIER_LABEL, type LabelMap, type ScoreMap } from '@oodseg/core';
import { addInto } from './arithmetic.js';
import { checkFractions, checkSizes } from './checks.js';

/** Predictions that share a value of confidence or uncertainty, and are all right or all wrong. */
export interface Judged {
  readonly value: number;
  readonly accurate: boolean;
  readonly count: number;
}

/** Which of `bins` equal bins (low, high] of [0, 1] holds `value`. 0 is in the first. */
export function binOf(value: number, bins: number): number {
  return Math.min(Math.max(Math.ceil(value * bins) - 1, 0), bins - 1);
}

/** A histogram of values in [0, 1], with right and wrong predictions apart, that keeps bin means. */
export class FractionBins {
  /** For each bin: the count and the sum of the wrong predictions, then those of the right ones. */
  readonly cells: Float64Array;

  constructor(private readonly bins: number) {
    this.cells = new Float64Array(4 * bins);
  }

  /** Adds the pixels that have a true class. `what` and `name` appear in errors. */
  addPixels(
    values: ScoreMap,
    truth: LabelMap,
    predicted: LabelMap,
    what: string,
    name: string,
  ): void {
    checkSizes(name, truth, { [`${what} values`]: values, 'predicted classes': predicted });
    checkFractions(name, what, values);
    const { cells, bins } = this;
    const [data, labels, guesses] = [values.data, truth.data, predicted.data];
    const firstReserved = OUTLIER_LABEL;
    for (let at = 0; at < data.length; at++) {
      if (labels[at] >= firstReserved) continue;
      const cell = (4 * binOf(data[at], bins) + (labels[at] === guesses[at] ? 2 : 0)) | 0;
      cells[cell]++;
      cells[cell + 1] += data[at];
    }
  }

  addCells(cells: ArrayLike<number>): void {
    addInto(this.cells, cells);
  }

  /** The predictions, each moved to the mean of its bin. */
  judged(): Judged[] {
    const judged: Judged[] = [];
    for (let cell = 0; cell < this.cells.length; cell += 2) {
      const count = this.cells[cell];
      if (count === 0) continue;
      const value = Math.min(Math.max(this.cells[cell + 1] / count, 0), 1);
      judged.push({ value, accurate: cell % 4 === 2, count });
    }
    return judged;
  }
}
