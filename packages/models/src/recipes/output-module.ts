import type * as tf from '@tensorflow/tfjs-core';
import type * as tfl from '@tensorflow/tfjs-layers';
import type { ClassHeadOptions, EvidenceActivation } from '@oodseg/heads';
import type { RecipeOptions } from './options.js';

/** The scores that need only class logits or features, and so suit every recipe. */
export const GENERAL_SCORES: readonly string[] = [
  'max-softmax',
  'odin',
  'max-logit',
  'standardised-max-logit',
  'entropy',
  'energy',
  'mahalanobis',
  'knn',
];

/** `own`, followed by the rest of {@link GENERAL_SCORES}. */
export function scoresLedBy(...own: string[]): string[] {
  return [...new Set([...own, ...GENERAL_SCORES])];
}

/** What a model's heads give, at the stride of the decoder's features. */
export interface HeadOutputs<Output> {
  /** N×h×w×C in every recipe. */
  readonly classLogits: Output;
  /** N×h×w×2 (inlier, outlier), in `two-head` and `dense-hybrid`. */
  readonly outlierLogits?: Output;
  /** N×h×w×1, in `c-plus-one`: the logit of class C, which shares a softmax with `classLogits`. */
  readonly outlierClassLogit?: Output;
  /** N×h×w×1, in `confidence`: its sigmoid is the confidence c. */
  readonly confidenceLogit?: Output;
}

/** What the heads that only training uses give, at strides 32, 16 and 8. */
export interface AuxiliaryOutputs<Output> {
  /** C wide; in `c-plus-one` the outlier class follows. */
  readonly auxiliaryLogits: Output[];
  /** 2 wide (inlier, outlier), with the option `outlierAux`. */
  readonly auxiliaryOutlierLogits?: Output[];
}

/** What a recipe makes of its class logits, where that is not their softmax. */
export interface Belief {
  /** N×H×W×C. */
  readonly probabilities: tf.Tensor4D;
  /** N×H×W, from 0 to 1: how much evidence is behind them. */
  readonly strength?: tf.Tensor3D;
}

/** The model's half of a recipe. `@oodseg/train` has its objective under the same name. */
export interface OutputModule {
  /** The names in `SCORES` that its heads can give. The first is the default. */
  readonly scores: readonly string[];
  /** The options that it takes, with their defaults. */
  readonly options?: RecipeOptions;
  /** In a Dirichlet recipe: how its logits become concentrations. */
  readonly activation?: EvidenceActivation;
  /** From class logits at full size. Entropy, confidence and calibration error then use it. */
  belief?(classLogits: tf.Tensor4D): Belief;
  heads(features: tfl.SymbolicTensor, options: ClassHeadOptions): HeadOutputs<tfl.SymbolicTensor>;
  auxiliaryHeads(
    stages: readonly tfl.SymbolicTensor[],
    options: ClassHeadOptions,
    recipeOptions: RecipeOptions,
  ): AuxiliaryOutputs<tfl.SymbolicTensor>;
}
