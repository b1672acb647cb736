import { allFinite, InputError, OUTLIER_LABEL, type LabelMap } from '@oodseg/core';
import type { ScoredImage, ScoreRunnerOptions } from '@oodseg/models';
import { tooFewInliers, visitImages, type ImagePass } from './image-pass.js';
import { Reservoir } from './reservoir.js';

/** Thresholds come from a uniform sample of at most this many inlier pixels. */
const SAMPLED_PIXELS = 2 ** 20;

/** A threshold, and the share of the sampled inlier pixels that score above it. */
export interface MeasuredThreshold {
  readonly score: string;
  readonly threshold: number;
  /** At most the rate that was asked for; less where scores tie. */
  readonly falsePositiveRate: number;
  /** For the mean score of an instance, where the model has instance heads. */
  readonly instanceThreshold?: number;
}

/** The lowest threshold that at most `rate` of `sample` is above. It sorts `sample`. */
export function thresholdFor(score: string, sample: Float32Array, rate: number): MeasuredThreshold {
  if (!allFinite(sample)) {
    throw new InputError(
      `The model gives NaN or infinity as the score ${score}: train it again with a lower learning rate.`,
    );
  }
  const { length } = sample.sort();
  const threshold = sample[length - 1 - Math.floor(rate * length)];
  const above = length - 1 - sample.lastIndexOf(threshold);
  return { score, threshold, falsePositiveRate: above / length };
}

/**
 * For each score, the lowest threshold that at most `rate` of the inlier pixels are above. `observe`
 * sees each image too.
 */
export async function measureThresholds(
  pass: ImagePass,
  options: ScoreRunnerOptions,
  rate: number,
  observe?: (scored: ScoredImage, labels: LabelMap) => void,
): Promise<{ pixels: number; thresholds: MeasuredThreshold[] }> {
  const reservoir = new Reservoir(SAMPLED_PIXELS, pass.random.fork('pixels'));
  const samples = options.scores.map(() => new Float32Array(SAMPLED_PIXELS));
  await visitImages(pass, options, (scored, labels) => {
    observe?.(scored, labels);
    const maps = options.scores.map((score) => scored.scores[score].data);
    for (let at = 0; at < labels.data.length; at++) {
      const slot = labels.data[at] < OUTLIER_LABEL ? reservoir.offer() : -1;
      if (slot < 0) continue;
      for (let index = 0; index < maps.length; index++) samples[index][slot] = maps[index][at];
    }
  });
  if (reservoir.seen === 0) throw tooFewInliers(pass);
  const thresholds = options.scores.map((score, index) =>
    thresholdFor(score, samples[index].subarray(0, reservoir.size), rate),
  );
  return { pixels: reservoir.seen, thresholds };
}
