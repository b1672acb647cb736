import { TARGET_RECALL, type Steps } from './steps.js';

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

  /** Counts whatever is left, and gives the figures. */
  finish(): RankingFigures {
    this.advance(this.positives, this.negatives);
    return {
      ap: this.precisions / this.positives,
      auroc: this.area / (this.positives * this.negatives),
      fpr95: this.falseAtTarget / this.negatives,
    };
  }
}

/** The positives down to `step`, counting `share` of its slack. Half is the best guess. */
export function truePositivesAt(steps: Steps, step: number, share = 0.5): number {
  return steps.positives[step] + share * steps.positiveSlack[step];
}

/** The negatives down to `step`, counting `share` of its slack. */
export function falsePositivesAt(steps: Steps, step: number, share = 0.5): number {
  return steps.negatives[step] + share * steps.negativeSlack[step];
}

/** The figures when these shares of each step's slack are counted. */
export function sweepSteps(steps: Steps, positiveShare = 0.5, negativeShare = 0.5): RankingFigures {
  const sweep = new Sweep(steps.totalPositives, steps.totalNegatives);
  for (let step = 0; step < steps.length; step++) {
    sweep.advance(
      truePositivesAt(steps, step, positiveShare),
      falsePositivesAt(steps, step, negativeShare),
    );
  }
  return sweep.finish();
}
