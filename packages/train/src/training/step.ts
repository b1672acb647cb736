import * as tf from '@tensorflow/tfjs-core';
import { jit } from '@oodseg/backend';
import { InputError } from '@oodseg/core';
import type { Model } from '@oodseg/models';
import { ALONE, type Ranks } from '../ranks/index.js';
import { Adam, type AdamOptions, type Parameter } from './adam.js';
import { DEFAULTS } from './defaults.js';
import { findingsOf, type Findings, type Learner } from './findings.js';
import { objectiveOf, type Objective, type StepContext } from './objectives/index.js';
import {
  uploadStep,
  type StepInputs,
  type StepPosition,
  type TrainingBatch,
} from './step-inputs.js';
import { isSplitBatch } from './parts.js';
import { createPartSummer } from './split-step.js';
import { applyFindings } from './update.js';

/** Options of {@link createTrainingStep}. */
export interface TrainingStepOptions extends Pick<
  StepContext,
  'classWeights' | 'labelGroups' | 'freezeBatchNorm'
> {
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
  /** The processes that hold the other parts of each batch. Default: none. */
  readonly ranks?: Ranks;
  /** Also return every gradient. It costs time and memory, so it is for checks. */
  readonly returnGradients?: boolean;
}

/** The losses of a batch under the weights as they were before the update. */
export interface StepResult {
  readonly loss: number;
  /** Each term of the objective, unweighted. */
  readonly terms: Record<string, number>;
  /** Whether a loss or gradient was not finite, so that the step changed nothing. */
  readonly skipped: boolean;
  /** By weight name, before any L2 term. Empty without `returnGradients`. */
  readonly gradients: Map<string, Float32Array>;
}

/** Forward pass, gradients and update: for a batch that is not split, one compiled program. */
export interface TrainingStep {
  readonly optimizer: Adam;
  /** What the objective carries from step to step. A checkpoint needs it, like the optimiser's. */
  readonly objectiveState: ReadonlyMap<string, tf.Variable>;
  /**
   * Queues one update from a batch, or from this rank's parts of one, as `mixedBatch` makes them
   * with `part`. Queue the next before awaiting this one, and the device never waits for JavaScript.
   */
  run(batch: TrainingBatch | readonly TrainingBatch[], at: StepPosition): Promise<StepResult>;
  /** Frees the program, the optimiser and the objective's state. The model is the caller's. */
  dispose(): void;
}

interface StepTensors {
  /** From `applyFindings`. */
  report: tf.Tensor;
  gradients: tf.NamedTensorMap;
}

function initialState({ state }: Objective): Learner['state'] {
  const variableOf = (value: number): tf.Variable<tf.Rank.R0> =>
    tf.tidy(() => tf.variable(tf.scalar(value), false));
  const initial = Object.entries(state?.initial ?? {});
  return Object.fromEntries(initial.map(([name, value]) => [name, variableOf(value)]));
}

function learnerOf(model: Model, options: TrainingStepOptions): Learner {
  const { objective = objectiveOf(model.spec), freezeBackbone, freezeBatchNorm } = options;
  const { pretrainedRateScale = DEFAULTS.pretrainedRateScale } = options;
  const parameters = new Map<string, Parameter>();
  const statistics = new Map<string, tf.Variable>();
  const counts = Object.values(model.exampleCounts);
  for (const [name, variable] of model.variables()) {
    if (freezeBackbone && model.isInBackbone(name)) continue;
    const rateScale = model.isPretrained(name) ? pretrainedRateScale : 1;
    if (variable.trainable) parameters.set(name, { variable, rateScale });
    else if (!freezeBatchNorm || counts.includes(variable)) statistics.set(name, variable);
  }
  return {
    ...{ ...options, model, objective, parameters, statistics },
    state: initialState(objective),
    momentum: options.batchNormMomentum ?? DEFAULTS.batchNormMomentum,
  };
}

async function readResult(tensors: StepTensors, { terms }: Objective): Promise<StepResult> {
  try {
    const [isTaken, loss, ...values] = await tensors.report.data();
    const gradients = new Map<string, Float32Array>();
    for (const [name, gradient] of Object.entries(tensors.gradients)) {
      gradients.set(name, await gradient.data<'float32'>());
    }
    const named = Object.keys(terms).map((name, index) => [name, values[index]]);
    return { loss, terms: Object.fromEntries(named), skipped: !isTaken, gradients };
  } finally {
    tf.dispose([tensors.report, tensors.gradients]);
  }
}

/** The training step of `model` on the active backend. It compiles once for each batch shape. */
export function createTrainingStep(model: Model, options: TrainingStepOptions = {}): TrainingStep {
  if (tf.getBackend() === 'wasm') {
    throw new InputError('The wasm backend has no gradients of convolutions: train on onnx.');
  }
  const { seed = 0, precision, returnGradients, ranks = ALONE } = options;
  const learner = learnerOf(model, options);
  const optimizer = new Adam(learner.parameters, { ...DEFAULTS.adam, ...options.adam });

  function update(findings: Findings, coefficients: tf.Tensor1D): StepTensors {
    const isWanted = ([name]: [string, tf.Tensor]): boolean =>
      Boolean(returnGradients) && learner.parameters.has(name);
    return {
      report: applyFindings(learner, optimizer, findings, coefficients),
      gradients: Object.fromEntries(Object.entries(findings).filter(isWanted)),
    };
  }

  const whole = jit(
    (inputs: StepInputs, coefficients: tf.Tensor1D) =>
      update(findingsOf(learner, inputs), coefficients),
    { precision },
  );

  const summer = createPartSummer(learner, ranks, { precision });
  const ofSum = jit((sum: tf.Tensor1D, coefficients: tf.Tensor1D) =>
    update(summer.unpack(sum), coefficients),
  );
  /** Settles when the last update has been queued, which the next step must come after. */
  let updating: Promise<unknown> | undefined;

  async function queue(batches: readonly TrainingBatch[], at: StepPosition): Promise<StepTensors> {
    const coefficients = optimizer.coefficients(at.step, at.learningRate);
    const parts = batches.map((batch) => uploadStep(batch, at, seed));
    let sum: tf.Tensor1D | undefined;
    try {
      if (parts[0].share === 1) return whole(parts[0], coefficients);
      sum = await summer.sum(parts);
      return ofSum(sum, coefficients);
    } finally {
      tf.dispose([parts, coefficients, sum]);
    }
  }

  return {
    optimizer,
    objectiveState: new Map(Object.entries(learner.state)),
    async run(batch, at) {
      const batches = [batch].flat();
      const isSplit = isSplitBatch(batches, ranks);
      const queued = updating ? updating.then(() => queue(batches, at)) : queue(batches, at);
      if (isSplit || updating) updating = queued.catch(() => undefined);
      return readResult(await queued, learner.objective);
    },
    dispose() {
      for (const owned of [whole, ofSum, summer, optimizer]) owned.dispose();
      tf.dispose(learner.state);
    },
  };
}
