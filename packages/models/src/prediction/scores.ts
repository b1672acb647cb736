import * as tf from '@tensorflow/tfjs-core';
import { InputError, lookUp, type Size } from '@oodseg/core';
import * as heads from '@oodseg/heads';
import type { Model } from '../model.js';
import { RECIPES, type HeadOutputs } from '../recipes/index.js';
import type { ModelSpec } from '../spec.js';
import { calibrationAdvice, calibrationOf } from './calibration.js';

/** What a score is computed from. */
export interface ScoreInputs extends HeadOutputs<tf.Tensor4D> {
  readonly spec: ModelSpec;
  readonly features: tf.Tensor4D;
  /** Of the result. `classLogits` have it already; the other outputs are smaller. */
  readonly size: Size;
}

/** One of the score's calibrated statistics. */
export type StatisticOf = <T extends tf.Tensor>(name: string) => T;

/** An N×H×W outlier score from one run of the network. Higher is more anomalous. */
export type ComputeScore = (inputs: ScoreInputs, statistic: StatisticOf) => tf.Tensor3D;

/** How a named score is made. */
export interface ScoreDefinition {
  /** A function of one plain run, or the name of the program that runs the network its own way. */
  readonly compute: ComputeScore | 'odin' | 'dropout' | 'latent';
  /** It lies from 0 to 1, so that it has a threshold before it is calibrated. */
  readonly isUnitRange?: boolean;
  /** That threshold. */
  readonly threshold?: number;
  /** It cannot be computed before calibrating. */
  readonly needsStatistics?: boolean;
}

/** Hammam et al. 2023 call unknown what has less than 60% of certainty. */
const DOUBT_THRESHOLD = 0.4;

function output(inputs: ScoreInputs, name: keyof HeadOutputs<unknown>): tf.Tensor4D {
  const map = inputs[name];
  if (!map) throw new InputError(`This score needs ${name}: use a recipe that gives them.`);
  return map;
}

function resized(inputs: ScoreInputs, name: keyof HeadOutputs<unknown>): tf.Tensor4D {
  return heads.resizeLogits(output(inputs, name), inputs.size);
}

/** Distances are taken where the features are, and resized after: a sixteenth of the work. */
function enlarged(scores: tf.Tensor3D, size: Size): tf.Tensor3D {
  return tf.squeeze(heads.resizeLogits(tf.expandDims(scores, 3), size), [3]);
}

/** The α of a Dirichlet recipe's model, from its class logits. */
export function concentrationsOf({ recipe }: ModelSpec, classLogits: tf.Tensor4D): tf.Tensor4D {
  return heads.concentrations(classLogits, RECIPES[recipe].activation);
}

function entropy({ spec, classLogits }: ScoreInputs): tf.Tensor3D {
  if (!RECIPES[spec.recipe].activation) return heads.entropyScore(classLogits);
  return heads.dirichletEntropyScore(concentrationsOf(spec, classLogits));
}

const unitRange = (compute: ScoreDefinition['compute'], threshold = 0.5): ScoreDefinition => ({
  compute,
  isUnitRange: true,
  threshold,
});
const calibrated = (compute: ComputeScore): ScoreDefinition => ({ compute, needsStatistics: true });

/** The outlier scores by name. Each recipe lists those that it can give. */
export const SCORES: Readonly<Record<string, ScoreDefinition>> = {
  'max-softmax': unitRange(({ classLogits }) => heads.maxSoftmaxScore(classLogits)),
  odin: unitRange('odin'),
  'max-logit': { compute: ({ classLogits }) => heads.maxLogitScore(classLogits) },
  'standardised-max-logit': calibrated(({ classLogits }, statistic) =>
    heads.standardisedMaxLogitScore(classLogits, {
      means: statistic('means'),
      deviations: statistic('deviations'),
    }),
  ),
  entropy: unitRange(entropy, DOUBT_THRESHOLD),
  energy: { compute: ({ classLogits }) => heads.energyScore(classLogits) },
  mahalanobis: calibrated(({ features, size }, statistic) => {
    const gaussians = {
      means: statistic<tf.Tensor2D>('means'),
      whitening: statistic<tf.Tensor2D>('whitening'),
    };
    return enlarged(heads.mahalanobisScore(features, gaussians), size);
  }),
  knn: calibrated(({ features, size }, statistic) =>
    enlarged(heads.knnScore(features, statistic('bank')), size),
  ),
  'outlier-head': unitRange((inputs) =>
    heads.outlierProbability(output(inputs, 'outlierLogits'), inputs.size),
  ),
  'dense-hybrid': {
    compute: (inputs) =>
      heads.denseHybridScore(inputs.classLogits, output(inputs, 'outlierLogits')),
  },
  'outlier-class': unitRange((inputs) =>
    heads.outlierClassScore(inputs.classLogits, resized(inputs, 'outlierClassLogit')),
  ),
  'max-sigmoid': unitRange(({ classLogits }) => heads.maxSigmoidScore(classLogits)),
  rba: { compute: ({ classLogits }) => heads.rbaScore(classLogits) },
  confidence: unitRange((inputs) => heads.confidenceScore(resized(inputs, 'confidenceLogit'))),
  'mutual-information': unitRange('dropout'),
  'dirichlet-strength': unitRange(
    ({ spec, classLogits }) => heads.dirichletStrengthScore(concentrationsOf(spec, classLogits)),
    DOUBT_THRESHOLD,
  ),
  'dirichlet-strength-sampled': unitRange('latent', DOUBT_THRESHOLD),
};

/** The scores that a model of this spec can give, its default first. */
export function scoresOf({ recipe, recipeOptions }: ModelSpec): readonly string[] {
  const { scores } = lookUp('recipe', RECIPES, recipe);
  return scores.filter((name) => SCORES[name].compute !== 'latent' || recipeOptions?.ilvi);
}

/** `score` once it is known that the model can give it; without one, its recipe's own. */
export function resolveScore(spec: ModelSpec, score?: string): string {
  const scores = scoresOf(spec);
  if (score === undefined) return scores[0];
  lookUp('score', SCORES, score);
  if (scores.includes(score)) return score;
  const able = Object.keys(RECIPES).filter((name) => RECIPES[name].scores.includes(score));
  const remedy = able.includes(spec.recipe) ? 'the option ilvi' : `the recipe ${able.join(' or ')}`;
  throw new InputError(
    `A model of the recipe ${spec.recipe} cannot give the score ${score}: train with ${remedy}, or choose one of ${scores.join(', ')}.`,
  );
}

/**
 * Above this value of `score`, a pixel is an outlier: the calibrated threshold, else the spec's,
 * else 0.4 for entropy and Dirichlet strength and 0.5 for other scores from 0 to 1. The rest have none.
 */
export function thresholdOf(model: Model, score?: string): number | undefined {
  const name = resolveScore(model.spec, score);
  return (
    calibrationOf(model)[name]?.threshold ?? model.spec.thresholds[name] ?? SCORES[name].threshold
  );
}

/** One line for a score without a threshold. `effect` says what follows from that. */
export function noThresholdMessage(model: Model, score: string, effect: string): string {
  return `The score ${score} has no threshold, so ${effect}${calibrationAdvice(model, score)}`;
}
