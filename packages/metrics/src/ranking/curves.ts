import { scoreOfKey } from './keys.js';
import type { Steps } from './steps.js';
import { falsePositivesAt, truePositivesAt } from './sweep.js';

/**
 * Points for drawing, from the highest threshold down: precision against recall, and recall (the
 * true positive rate) against the false positive rate. Each counts the scores ≥ its threshold.
 */
export interface RankingCurves {
  thresholds: number[];
  precision: number[];
  recall: number[];
  falsePositiveRate: number[];
}

/** The curves get a point whenever recall and false positive rate have together moved this far. */
const CURVE_SPACING = 0.01;

/** At most about 400 points. Both ends of a long jump are kept, so ties keep their corners. */
export function rankingCurves(steps: Steps): RankingCurves {
  const { length, totalPositives, totalNegatives } = steps;
  const chosen: number[] = [];
  for (let step = 0, previous = 0, drawn = -Infinity; step < length; step++) {
    const progress =
      truePositivesAt(steps, step) / Math.max(totalPositives, 1) +
      falsePositivesAt(steps, step) / Math.max(totalNegatives, 1);
    if (progress - drawn >= CURVE_SPACING || step === length - 1) {
      const jumps = step > 0 && progress - previous >= CURVE_SPACING;
      if (jumps && chosen.at(-1) !== step - 1) chosen.push(step - 1);
      chosen.push(step);
      drawn = progress;
    }
    previous = progress;
  }
  const found = chosen.map((step) => truePositivesAt(steps, step));
  const mistaken = chosen.map((step) => falsePositivesAt(steps, step));
  return {
    thresholds: chosen.map((step) => scoreOfKey(steps.keys[step])),
    precision: found.map((count, point) => count / (count + mistaken[point])),
    recall: found.map((count) => count / totalPositives),
    falsePositiveRate: mistaken.map((count) => count / totalNegatives),
  };
}

/** The best pixel F1, and the highest threshold for which the mask `score > threshold` has it. */
export function bestF1(steps: Steps): { bestF1: number; bestF1Threshold: number } {
  if (steps.totalPositives === 0) return { bestF1: NaN, bestF1Threshold: NaN };
  let [best, bestStep] = [0, 0];
  for (let step = 0; step < steps.length; step++) {
    const found = truePositivesAt(steps, step);
    const f1 = (2 * found) / (found + falsePositivesAt(steps, step) + steps.totalPositives);
    if (f1 > best) [best, bestStep] = [f1, step];
  }
  return { bestF1: best, bestF1Threshold: scoreOfKey(steps.keys[bestStep] + 1) };
}
