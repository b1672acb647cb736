import type { LabelMap, RgbImage, ScoreMap } from '@oodseg/core';
import type { Model } from '../model.js';
import type { SamplingOptions } from './dropout-program.js';
import { createScoreRunner } from './score-runner.js';
import { resolveScore, thresholdOf } from './scores.js';

/** What a model says of one image. Every map has the image's size. */
export interface Prediction {
  /** The most likely known class, also on outliers. */
  readonly classes: LabelMap;
  /** Higher is more anomalous. */
  readonly outlier: ScoreMap;
  /** Above this, `outlier` marks an outlier. An unbounded score has none until it is calibrated. */
  readonly threshold?: number;
  /** The probability of `classes`, if the predictor was asked for it. */
  readonly confidence?: ScoreMap;
}

/** Options of {@link createPredictor}. */
export interface PredictorOptions extends SamplingOptions {
  /** A name in `SCORES`. Default: the recipe's own. */
  readonly score?: string;
  /** Also give `confidence`, which takes a softmax at full size. Default: `false`. */
  readonly confidence?: boolean;
}

/** Runs a model on images of any size. */
export interface Predictor {
  /** The name of the score in use. */
  readonly score: string;
  predict(image: RgbImage): Promise<Prediction>;
  /** Frees the compiled programs. The model is the caller's. */
  dispose(): void;
}

/**
 * A predictor on the active backend. An image is brought to the model's scale and padded to one of
 * a few shapes, each of which compiles once. The results are cut back to the image.
 */
export function createPredictor(model: Model, options: PredictorOptions = {}): Predictor {
  const score = resolveScore(model.spec, options.score);
  const { passes, seed } = options;
  const runner = createScoreRunner(model, {
    scores: [score],
    confidence: options.confidence,
    passes,
    seed,
  });
  return {
    score,
    async predict(image) {
      const threshold = thresholdOf(model, score);
      const { classes, scores, confidence } = await runner.run(image);
      return { classes, outlier: scores[score], threshold, confidence };
    },
    dispose: runner.dispose,
  };
}
