import type * as tf from '@tensorflow/tfjs-core';
import { InputError } from '@oodseg/core';
import type { ModelOutputs, RecipeOptions } from '@oodseg/models';

/** Float32 scalars by name. */
export type Scalars = Readonly<Record<string, tf.Scalar>>;

/** One named part of a loss. */
export interface LossTerm {
  /** Its factor in the total, unless `lossWeights` gives another. */
  readonly weight: number;
  /** The number in the objective's state that multiplies `weight`. */
  readonly steeredBy?: string;
  /** `labels` is int32 N×H×W. */
  compute(outputs: ModelOutputs, labels: tf.Tensor3D, state: Scalars): tf.Scalar;
}

/** Numbers that an objective carries from step to step, on the device and in checkpoints. */
export interface ObjectiveState {
  readonly initial: Readonly<Record<string, number>>;
  /** The state for the next step, from that of this one and its unweighted terms. */
  next(state: Scalars, terms: Scalars): Scalars;
}

/** The training half of a recipe: its loss is the weighted sum of the terms. */
export interface Objective {
  /** Whether its batches need outlier pixels. */
  readonly needsNegatives: boolean;
  readonly terms: Readonly<Record<string, LossTerm>>;
  readonly state?: ObjectiveState;
}

/** Makes a recipe's objective. The options that the recipe takes are all set. */
export type ObjectiveDefinition = (options: Required<RecipeOptions>) => Objective;

/** An output that only some recipes' models have. */
export function outputOf<Name extends keyof ModelOutputs>(
  outputs: ModelOutputs,
  name: Name,
): NonNullable<ModelOutputs[Name]> {
  const output = outputs[name];
  if (output) return output;
  throw new InputError(
    `This model gives no ${name}: create it with the recipe and recipeOptions of its objective.`,
  );
}
