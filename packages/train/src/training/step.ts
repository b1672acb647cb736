import * as tf from '@tensorflow/tfjs-core';
import { jit } from '@oodseg/backend';
import { InputError } from '@oodseg/core';
import type { Model, ModelOutputs } from '@oodseg/models';
import { Adam, type AdamOptions, type Parameter } from './adam.js';
import { DEFAULTS } from './defaults.js';
import { countExamples } from './example-counts.js';
import { unpackMaps } from './feature-cache.js';
import { lossLabels } from './loss-labels.js';
import { objectiveOf, type Objective, type Scalars } from './objectives/index.js';
import type { StepContext } from './objectives/objective.js';
import {
  uploadStep,
  type StepInputs,
  type StepPosition,
  type TrainingBatch,
} from './step-inputs.js';

/** Options of {@link createTrainingStep}. */
export interface TrainingStepOptions extends Pick<StepContext, 'classWeights' | 'labelGroups'> {
  /** Default: that of the model's recipe. */
  readonly objective?: Objective;
  /** With the step's number, it decides dropout, noise and sampling. Default: 0. */
  readonly seed?: number;
  readonly adam?: Partial<AdamOptions>;
  /** The share of the learning rate that pretrained weights get. Default: 1/4. */
  readonly pretrainedRateScale?: number;
  /** The backbone keeps its weights and statistics. Default: `false`. */
  readonly freezeBackbone?: boolean;
  /** How far a step moves the batch-norm statistics towards its batch's. Default: 0.1. */
  readonly batchNormMomentum?: number;
  /** Of the activations. Default: the backend's choice. */
  readonly precision?: 'float32' | 'bfloat16';
  /** Also return every gradient. It costs time and memory, so it is for checks. */
  readonly returnGradients?: boolean;
}

/** The losses of a batch under the weights as they were before the update. */
export interface StepResult {
  readonly loss: number;
  /** Each term of the objective, unweighted. */
  readonly terms: Record<string, number>;
  /** By weight name, before any L2 term. Empty without `returnGradients`. */
  readonly gradients: Map<string, Float32Array>;
}

/** Forward pass, gradients and update as one compiled program. */
export interface TrainingStep {
  readonly optimizer: Adam;
  /** What the objective carries from step to step. A checkpoint needs it, like the optimiser's. */
  readonly objectiveState: ReadonlyMap<string, tf.Variable>;
  /**
   * Queues one update. Queue the next before awaiting this one, and the
   * device never waits for JavaScript.
   */
  run(batch: TrainingBatch, at: StepPosition): Promise<StepResult>;
  /** Frees the program, the optimiser and the objective's state. The model is the caller's. */
  dispose(): void;
}

interface StepTensors {
  /** The total, then each term. */
  losses: tf.Tensor;
  gradients: tf.NamedTensorMap;
}

function parametersOf(model: Model, options: TrainingStepOptions): Map<string, Parameter> {
  const { pretrainedRateScale = DEFAULTS.pretrainedRateScale, freezeBackbone } = options;
  const parameters = new Map<string, Parameter>();
  for (const [name, variable] of model.variables()) {
    if (freezeBackbone && model.isInBackbone(name)) continue;
    const rateScale = model.isPretrained(name) ? pretrainedRateScale : 1;
    if (variable.trainable) parameters.set(name, { variable, rateScale });
  }
  return parameters;
}

function initialState({ state }: Objective): Map<string, tf.Variable<tf.Rank.R0>> {
  const variableOf = (value: number): tf.Variable<tf.Rank.R0> =>
    tf.tidy(() => tf.variable(tf.scalar(value), false));
  return new Map(Object.entries(state?.initial ?? {}).map(([name, x]) => [name, variableOf(x)]));
}

function weightedTotal(objective: Objective, values: Scalars, state: Scalars): tf.Scalar {
  return tf.addN(
    Object.entries(objective.terms).map(([name, { weight, steeredBy }]) =>
      tf.mul<tf.Scalar>(values[name], steeredBy ? tf.mul(state[steeredBy], weight) : weight),
    ),
  );
}

function stepContext(outputs: ModelOutputs, facts: Omit<StepContext, 'once'>): StepContext {
  const results = new Map<unknown, unknown>();
  const context: StepContext = {
    ...facts,
    once(compute) {
      if (!results.has(compute)) results.set(compute, compute(outputs, context));
      return results.get(compute) as ReturnType<typeof compute>;
    },
  };
  return context;
}

/** tfjs names gradients after its variables, whose names depend on what was built before. */
function byWeightName(
  gradients: tf.NamedTensorMap,
  parameters: ReadonlyMap<string, Parameter>,
): tf.NamedTensorMap {
  const named = [...parameters].map(([name, { variable }]) => [name, gradients[variable.name]]);
  return Object.fromEntries(named.filter(([, gradient]) => gradient));
}

async function readResult(tensors: StepTensors, termNames: string[]): Promise<StepResult> {
  try {
    const [loss, ...terms] = await tensors.losses.data();
    const gradients = new Map<string, Float32Array>();
    for (const [name, gradient] of Object.entries(tensors.gradients)) {
      gradients.set(name, await gradient.data<'float32'>());
    }
    const named = termNames.map((name, index) => [name, terms[index]]);
    return { loss, terms: Object.fromEntries(named), gradients };
  } finally {
    tf.dispose([tensors.losses, tensors.gradients]);
  }
}

/** The training step of `model` on the active backend. It compiles once for each batch shape. */
export function createTrainingStep(model: Model, options: TrainingStepOptions = {}): TrainingStep {
  if (tf.getBackend() === 'wasm') {
    throw new InputError('The wasm backend has no gradients of convolutions: train on onnx.');
  }
  const { objective = objectiveOf(model.spec), seed: runSeed = 0 } = options;
  const { precision, returnGradients, batchNormMomentum: momentum } = options;
  const parameters = parametersOf(model, options);
  const { classWeights, labelGroups, freezeBackbone } = options;
  const variables = [...parameters.values()].map(({ variable }) => variable);
  const optimizer = new Adam(parameters, { ...DEFAULTS.adam, ...options.adam });
  const objectiveState = initialState(objective);
  const state = Object.fromEntries(objectiveState);

  const program = jit(
    ({
      images,
      labels,
      coefficients,
      maps,
      ...given
    }: StepInputs & { coefficients: tf.Tensor1D }): StepTensors => {
      const size = { height: images.shape[1], width: images.shape[2] };
      const frozenMaps = (): tf.Tensor4D[] =>
        maps ? unpackMaps(maps) : model.backboneMaps(images);
      const backboneMaps = freezeBackbone ? frozenMaps() : undefined;
      const seen = lossLabels(model.spec, labels);
      const values: Record<string, tf.Scalar> = {};
      const { value: loss, grads } = tf.variableGrads(() => {
        const outputs = model.forward(tf.cast(images, 'float32'), {
          training: true,
          seed: given.seed,
          momentum,
          backboneMaps,
        });
        const context = stepContext(outputs, {
          ...given,
          model,
          classWeights,
          labelGroups,
          size,
          momentum,
        });
        for (const [name, term] of Object.entries(objective.terms)) {
          // Kept, because variableGrads frees everything but the total.
          values[name] = tf.keep(term.compute(outputs, seen, state, context));
        }
        return weightedTotal(objective, values, state);
      }, variables);
      const losses = tf.stack([loss, ...Object.values(values)]);
      for (const [name, next] of Object.entries(objective.state?.next(state, values) ?? {})) {
        state[name].assign(next);
      }
      tf.dispose(values);
      countExamples(model, objective, given.targets);
      const gradients = byWeightName(grads, parameters);
      optimizer.update(gradients, coefficients);
      return { losses, gradients: returnGradients ? gradients : {} };
    },
    { precision },
  );

  return {
    optimizer,
    objectiveState,
    async run(batch, position) {
      const coefficients = optimizer.coefficients(position.step, position.learningRate);
      const inputs = { ...uploadStep(batch, position, runSeed), coefficients };
      try {
        return readResult(program(inputs), Object.keys(objective.terms));
      } finally {
        tf.dispose(inputs);
      }
    },
    dispose() {
      program.dispose();
      optimizer.dispose();
      tf.dispose(state);
    },
  };
}
