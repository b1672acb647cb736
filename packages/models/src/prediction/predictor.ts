import type { JitOptions } from '@oodseg/backend';
import type { DepthMap, LabelMap, PredictedInstance, RgbImage, ScoreMap, Size } from '@oodseg/core';
import { checkInstanceOptions, type InstanceOptions } from '@oodseg/postprocess-instances';
import type { Model } from '../model.js';
import type { ModelSpec } from '../spec.js';
import { toModelScale } from './input-image.js';
import { instancesIn, withModelDefaults } from './instances.js';
import type { Layout } from './layout.js';
import type { SamplingOptions } from './sampled-program.js';
import { createScoreRunner } from './score-runner.js';
import { resizeScored, type ScoredImage } from './scored-image.js';
import { resolveScore, thresholdOf } from './scores.js';
import type { ViewOptions } from './view-options.js';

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
export interface PredictorOptions extends SamplingOptions, ViewOptions, JitOptions {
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

/** What the network gave for one image. It is plain data, so it can be sent to another thread. */
export interface Draft {
  /** At the model's scale. */
  readonly scored: ScoredImage;
  readonly spec: ModelSpec;
  readonly score: string;
  readonly threshold?: number;
  readonly confidence?: boolean;
  readonly depth?: boolean;
  /** Absent if no instances are wanted. */
  readonly postprocessing?: InstanceOptions;
}

/** Runs a model on images of any size. */
export interface Predictor {
  /** The name of the score in use. */
  readonly score: string;
  predict(image: RgbImage): Promise<Prediction>;
  /** How an image of this size would be run. One past the limits is refused. */
  layoutOf(size: Size): Layout;
  /**
   * The network's part of `predict`, for a caller that does the rest in other threads: resize the
   * image to `layout.scaled` first, and call {@link finishPrediction} after.
   */
  draft(input: RgbImage, layout: Layout): Promise<Draft>;
  /** Frees the compiled programs. The model is the caller's. */
  dispose(): void;
}

/** Brings a draft's maps to the image's `size`, and finds the instances. It needs no backend. */
export function finishPrediction(draft: Draft, size: Size): Prediction {
  const { spec, score, threshold, confidence, depth, postprocessing } = draft;
  const scored = resizeScored(draft.scored, size);
  const { entropy, strength } = scored;
  return {
    classes: scored.classes,
    outlier: scored.scores[score],
    threshold,
    ...(confidence && { confidence: scored.confidence, entropy, strength }),
    ...(depth && { depth: scored.depth }),
    ...(postprocessing && instancesIn(scored, score, spec, postprocessing)),
  };
}

/**
 * A predictor on the active backend. An image is brought to the model's scale and padded to one of
 * a few shapes, each of which compiles once; a large one is run in overlapping tiles of one shape.
 * The results are cut back to the image.
 */
export function createPredictor(model: Model, options: PredictorOptions = {}): Predictor {
  const { spec } = model;
  const score = resolveScore(spec, options.score);
  const { confidence, depth, instances = true } = options;
  checkInstanceOptions(options.postprocessing ?? {});
  const runner = createScoreRunner(model, { ...options, scores: [score], instances });

  async function draft(input: RgbImage, layout: Layout): Promise<Draft> {
    const threshold = thresholdOf(model, score);
    const scored = await runner.runScaled(input, layout);
    const postprocessing = instances
      ? withModelDefaults(model, score, options.postprocessing)
      : undefined;
    return { scored, spec, score, threshold, confidence, depth, postprocessing };
  }

  return {
    score,
    predict: async (image) =>
      finishPrediction(await draft(...toModelScale(image, runner.layoutOf)), image),
    layoutOf: runner.layoutOf,
    draft,
    dispose: runner.dispose,
  };
}
