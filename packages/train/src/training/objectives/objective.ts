import type * as tf from '@tensorflow/tfjs-core';
import { InputError, type Size } from '@oodseg/core';
import type { Model, ModelOutputs, RecipeOptions, Tasks } from '@oodseg/models';

/** Float32 scalars by name. */
export type Scalars = Readonly<Record<string, tf.Scalar>>;

/** What a loss term may need besides the outputs and the labels. */
export interface StepContext {
  readonly model: Model;
  /** The batch's instance and depth targets. Bytes arrive as int32. */
  readonly targets: Readonly<Record<string, tf.Tensor>>;
  /** An int32 scalar that is new in each step. */
  readonly seed: tf.Scalar;
  /** The share of the run that was done before this step. */
  readonly progress: tf.Scalar;
  /** The passes over the data that were done before this step, with their fraction. */
  readonly epoch: tf.Scalar;
  readonly classWeights?: readonly number[];
  /** For each label past the classes, the classes that it leaves open. */
  readonly labelGroups?: readonly (readonly number[])[];
  /** Of the crops. */
  readonly size: Size;
  /** Of batch norm, for the model's `parts`. */
  readonly momentum?: number;
  /** Batch norm uses its statistics, as in prediction, and only its scale and shift train. */
  readonly freezeBatchNorm?: boolean;
  /** The result of `compute`, which runs once in a step however many terms ask for it. */
  once<Result>(compute: (outputs: ModelOutputs, context: StepContext) => Result): Result;
}

/** One named part of a loss. */
export interface LossTerm {
  /** Its factor in the total, unless `lossWeights` gives another. */
  readonly weight: number;
  /** The number in the objective's state that multiplies `weight`. */
  readonly steeredBy?: string;
  /** Whether it learns from the labels in `labelGroups`. */
  readonly takesPartialLabels?: boolean;
  /** `labels` is int32 N×H×W. */
  compute(
    outputs: ModelOutputs,
    labels: tf.Tensor3D,
    state: Scalars,
    context: StepContext,
  ): tf.Scalar;
}

/** Makes the terms of a model's instance or depth head. */
export type TaskTerms = (tasks: Tasks) => Record<string, LossTerm>;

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
  /** Whether classes are weighed by their frequency unless `classWeights` says otherwise. */
  readonly weighsClasses?: boolean;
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

/** A target of the batch. `maker` is the function that makes it, for the error if it is missing. */
export function targetOf<Target extends tf.Tensor>(
  { targets }: StepContext,
  name: string,
  maker: string,
): Target {
  if (name in targets) return targets[name] as Target;
  throw new InputError(`The batch has no ${name}: give mixedBatch the targets of ${maker}.`);
}
