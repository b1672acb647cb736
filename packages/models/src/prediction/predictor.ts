import type { JitOptions } from '@oodseg/backend';
import type { DepthMap, LabelMap, PredictedInstance, RgbImage, ScoreMap } from '@oodseg/core';
import { checkInstanceOptions, type InstanceOptions } from '@oodseg/postprocess-instances';
import type { Model } from '../model.js';
import type { SamplingOptions } from './dropout-program.js';
import { instancesOf } from './instances.js';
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
  /** With `confidence`: the entropy of the class probabilities over ln C, from 0 to 1. */
  readonly entropy?: ScoreMap;
  /** With `confidence`, from a recipe that has one: the Dirichlet strength 1 − C/α₀. */
  readonly strength?: ScoreMap;
  /** Metres, on request, from a trained depth head. It has learnt only the pixels of objects. */
  readonly depth?: DepthMap;
  /** The objects of trained instance heads, then the unknown ones in `outlier`. */
  readonly instances?: PredictedInstance[];
  /** A line for each limit that kept objects out of `instances`. */
  readonly notes?: string[];
}

/** Options of {@link createPredictor}. */
export interface PredictorOptions extends SamplingOptions, JitOptions {
  /** A name in `SCORES`. Default: the recipe's own. */
  readonly score?: string;
  /** Also give `confidence`, `entropy` and `strength`, which take a softmax at full size. Default: `false`. */
  readonly confidence?: boolean;
  /** Also give `depth`. Default: `false`. */
  readonly depth?: boolean;
  /** Give `instances`. Default: `true`. */
  readonly instances?: boolean;
  /** How they are found. By default `threshold` is `instanceThresholdOf`, and `literal` the recipe's mode. */
  readonly postprocessing?: InstanceOptions;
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
  const { confidence, depth, instances = true, postprocessing = {} } = options;
  checkInstanceOptions(postprocessing);
  const runner = createScoreRunner(model, { ...options, scores: [score], instances });
  return {
    score,
    async predict(image) {
      const threshold = thresholdOf(model, score);
      const scored = await runner.run(image);
      const { entropy, strength } = scored;
      return {
        classes: scored.classes,
        outlier: scored.scores[score],
        threshold,
        ...(confidence && { confidence: scored.confidence, entropy, strength }),
        ...(depth && { depth: scored.depth }),
        ...(instances && instancesOf(model, scored, score, postprocessing)),
      };
    },
    dispose: runner.dispose,
  };
}
