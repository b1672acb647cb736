import type { Steps } from './steps.js';

/** The true positive rate at which FPR95 is read. */
export const TARGET_RECALL = 0.95;

/** The three figures of a ranking, by scikit-learn's rules. */
export interface RankingFigures {
  /** Σ (R_k − R_{k−1}) · P_k over the distinct scores, with no interpolation. */
  ap: number;
  /** The area under the ROC curve, by trapezoids. */
  auroc: number;
  /** The false positive rate at the highest threshold that finds 95% of the positives. */
  fpr95: number;
}

/** Sums the figures of a ranking, one threshold at a time from the highest. */
export class Sweep {
  private truePositives = 0;
  private falsePositives = 0;
  private precisions = 0;
  private area = 0;
  private falseAtTarget = NaN;

  constructor(
    private readonly positives: number,
    private readonly negatives: number,
  ) {}

  /** Moves to a threshold that this many positives and negatives reach. */
  advance(truePositives: number, falsePositives: number): void {
    const found = truePositives - this.truePositives;
    if (found > 0) {
      this.precisions += (found * truePositives) / (truePositives + falsePositives);
      if (Number.isNaN(this.falseAtTarget) && truePositives / this.positives >= TARGET_RECALL) {
        this.falseAtTarget = falsePositives;
      }
    }
    this.area += (falsePositives - this.falsePositives) * (truePositives - found / 2);
    this.truePositives = truePositives;
    this.falsePositives = falsePositives;
  }

  figures(): RankingFigures {
    return {
      ap: this.precisions / this.positives,
      auroc: this.area / (this.positives * this.negatives),
      fpr95: this.falseAtTarget / this.negatives,
    };
  }
}

/** The figures when these shares of each step's slack are counted: 0.5 is the best guess. */
export function sweepSteps(
  steps: Steps,
  positiveShare: number,
  negativeShare: number,
): RankingFigures {
  const sweep = new Sweep(steps.totalPositives, steps.totalNegatives);
  for (let step = 0; step < steps.length; step++) {
    sweep.advance(
      steps.positives[step] + positiveShare * steps.positiveSlack[step],
      steps.negatives[step] + negativeShare * steps.negativeSlack[step],
    );
  }
  sweep.advance(steps.totalPositives, steps.totalNegatives);
  return sweep.figures();
}
