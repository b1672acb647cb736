import type { Steps } from './steps.js';
import { sweepSteps, type RankingFigures } from './sweep.js';

/**
 * AP is the mean of the precisions at the positives. The j-th positive lies between the first step
 * that may hold j of them and the first that must, and those two steps bound its precision.
 */
function averagePrecisionRange(steps: Steps): [low: number, high: number] {
  const { positives, negatives, positiveSlack, negativeSlack, length } = steps;
  let [low, high] = [0, 0];
  for (let done = 0, may = 0, must = 0; done < steps.totalPositives;) {
    while (positives[may] + positiveSlack[may] <= done) may++;
    while (must < length && positives[must] <= done) must++;
    const latest = Math.min(must, length - 1);
    const certain = must < length ? positives[must] : steps.totalPositives;
    const next = Math.min(positives[may] + positiveSlack[may], certain);
    const fewest = Math.max(done + 1, positives[may]);
    const most = positives[latest] + positiveSlack[latest];
    low += ((next - done) * fewest) / (fewest + negatives[latest] + negativeSlack[latest]);
    high += ((next - done) * most) / (most + negatives[may]);
    done = next;
  }
  return [low / steps.totalPositives, high / steps.totalPositives];
}

/**
 * The farthest that each true figure can lie from `estimate`, whatever the order inside the slack.
 * AUROC and FPR95 are at their best with positives as high and negatives as low as they can be.
 */
export function errorBounds(steps: Steps, estimate: RankingFigures): RankingFigures {
  const best = sweepSteps(steps, 1, 0);
  const worst = sweepSteps(steps, 0, 1);
  const [low, high] = averagePrecisionRange(steps);
  return {
    ap: Math.max(high - estimate.ap, estimate.ap - low),
    auroc: Math.max(best.auroc - estimate.auroc, estimate.auroc - worst.auroc),
    fpr95: Math.max(worst.fpr95 - estimate.fpr95, estimate.fpr95 - best.fpr95),
  };
}
