import type * as tf from '@tensorflow/tfjs-core';
import { InputError, lookUp, type Size } from '@oodseg/core';
import { maxSoftmaxScore, outlierProbability } from '@oodseg/heads';
import { RECIPES, type HeadOutputs } from '../recipes/index.js';
import type { ModelSpec } from '../spec.js';

/** What a score is computed from. */
export interface ScoreInputs extends HeadOutputs<tf.Tensor4D> {
  /** Of the result. `classLogits` have it already; the other heads' outputs are smaller. */
  readonly size: Size;
}

/** An N×H×W outlier score. Higher is more anomalous. */
export type Score = (inputs: ScoreInputs) => tf.Tensor3D;

/** The outlier scores by name. Each recipe lists those that it can give. */
export const SCORES: Readonly<Record<string, Score>> = {
  'max-softmax': ({ classLogits }) => maxSoftmaxScore(classLogits),
  'outlier-head': ({ outlierLogits, size }) => {
    if (!outlierLogits)
      throw new InputError('The score outlier-head needs outlierLogits: pass them.');
    return outlierProbability(outlierLogits, size);
  },
};

/** `score` once it is known that the model can give it; without one, its recipe's own. */
export function resolveScore({ recipe }: ModelSpec, score?: string): string {
  const { scores } = lookUp('recipe', RECIPES, recipe);
  if (score === undefined) return scores[0];
  lookUp('score', SCORES, score);
  if (scores.includes(score)) return score;
  const able = Object.keys(RECIPES).filter((name) => RECIPES[name].scores.includes(score));
  throw new InputError(
    `A model of the recipe ${recipe} cannot give the score ${score}: choose ${scores.join(' or ')}, or train with the recipe ${able.join(' or ')}.`,
  );
}
