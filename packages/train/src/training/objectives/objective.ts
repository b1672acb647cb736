import type * as tf from '@tensorflow/tfjs-core';
import type { ModelOutputs } from '@oodseg/models';

/** One named part of a loss. */
export interface LossTerm {
  /** Its factor in the total, unless `lossWeights` gives another. */
  readonly weight: number;
  /** `labels` is int32 N×H×W. */
  compute(outputs: ModelOutputs, labels: tf.Tensor3D): tf.Scalar;
}

/** The training half of a recipe: its loss is the weighted sum of the terms. */
export interface Objective {
  /** Whether its batches need outlier pixels. */
  readonly needsNegatives: boolean;
  readonly terms: Readonly<Record<string, LossTerm>>;
}
