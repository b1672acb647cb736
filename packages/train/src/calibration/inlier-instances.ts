import { OUTLIER_LABEL, type LabelMap } from '@oodseg/core';
import { instancesOf, type Model, type ScoredImage } from '@oodseg/models';
import { thresholdFor } from './thresholds.js';

/** A threshold that adds no unknown objects. */
const NEVER = Number.MAX_VALUE;

/** The mean scores of the objects that a model's instance heads find among inlier pixels. */
export class InlierInstances {
  private readonly means: Record<string, number[]>;

  constructor(
    private readonly model: Model,
    scores: readonly string[],
  ) {
    this.means = Object.fromEntries(scores.map((score) => [score, []]));
  }

  get count(): number {
    return Object.values(this.means)[0].length;
  }

  /** An instance counts if more than half of it is truly of known classes. */
  add(scored: ScoredImage, labels: LabelMap): void {
    const isInlier = new Float32Array(labels.data.length);
    for (let at = 0; at < isInlier.length; at++) isInlier[at] = +(labels.data[at] < OUTLIER_LABEL);
    const scores = { ...scored.scores, inlier: { ...labels, data: isInlier } };
    // The heads' masks do not depend on the score, so each call gives the same instances.
    const meansOf = (score: string): number[] =>
      instancesOf(this.model, { ...scored, scores }, score, { threshold: NEVER }).instances.map(
        ({ outlierScore = NaN }) => outlierScore,
      );
    const shares = meansOf('inlier');
    for (const [score, means] of Object.entries(this.means)) {
      means.push(...meansOf(score).filter((_, index) => shares[index] > 0.5));
    }
  }

  /** With fewer than 1/rate instances, not one of them may be above the threshold. */
  areEnoughFor(rate: number): boolean {
    return this.count * rate >= 1;
  }

  /** The lowest mean score that at most `rate` of the instances are above, if there are enough. */
  threshold(score: string, rate: number): { instanceThreshold: number } | undefined {
    if (!this.areEnoughFor(rate)) return undefined;
    const { threshold } = thresholdFor(score, Float32Array.from(this.means[score]), rate);
    return { instanceThreshold: threshold };
  }
}
