// The first half of a step: what a batch says about the model. It changes no variable.
import * as tf from '@tensorflow/tfjs-core';
import type { Model, ModelOutputs } from '@oodseg/models';
import type { Parameter } from './adam.js';
import { countExamples } from './example-counts.js';
import { unpackMaps } from './feature-cache.js';
import { lossLabels } from './loss-labels.js';
import type { Objective, Scalars, StepContext } from './objectives/index.js';
import type { StepInputs } from './step-inputs.js';

/** A model, and what it is trained towards. */
export interface Learner extends Pick<
  StepContext,
  'classWeights' | 'labelGroups' | 'freezeBatchNorm'
> {
  readonly model: Model;
  readonly objective: Objective;
  readonly parameters: ReadonlyMap<string, Parameter>;
  /** What a step changes without a gradient: batch-norm statistics and example counts. */
  readonly statistics: ReadonlyMap<string, tf.Variable>;
  /** The objective's. */
  readonly state: Readonly<Record<string, tf.Variable<tf.Rank.R0>>>;
  readonly momentum: number;
  readonly freezeBackbone?: boolean;
}

/**
 * The total under {@link LOSS}, each term under its {@link termKey}, and by weight name each gradient
 * and each statistic's change. Those of the parts of a batch add up to those of the batch.
 */
export type Findings = tf.NamedTensorMap;

export const LOSS = 'loss';

export function termKey(name: string): string {
  return `${LOSS}:${name}`;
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

/**
 * A function that runs the model in training and gives each term, scaled by the inputs' share of
 * their batch. A frozen backbone runs at once, so that no gradient tape sees it.
 */
export function forwardPass(learner: Learner, inputs: StepInputs): () => Scalars {
  const { model, objective, state, classWeights, labelGroups, freezeBatchNorm } = learner;
  const { images, labels, maps, share, ...given } = inputs;
  const momentum = learner.momentum * share;
  const size = { height: images.shape[1], width: images.shape[2] };
  const frozenMaps = (): tf.Tensor4D[] => (maps ? unpackMaps(maps) : model.backboneMaps(images));
  const backboneMaps = learner.freezeBackbone ? frozenMaps() : undefined;
  const seen = lossLabels(model.spec, labels);
  const facts = { ...given, model, classWeights, labelGroups, size, momentum, freezeBatchNorm };
  return () => {
    const outputs = model.forward(tf.cast(images, 'float32'), {
      ...{ training: true, seed: given.seed },
      ...{ momentum, freezeBatchNorm, backboneMaps },
    });
    const context = stepContext(outputs, facts);
    const terms = Object.entries(objective.terms).map(([name, term]) => [
      name,
      tf.mul(term.compute(outputs, seen, state, context), share),
    ]);
    return Object.fromEntries(terms);
  };
}

/** Runs `work`, undoes what it does to `statistics`, and gives those changes by name. */
export function withholdChanges<Result>(
  statistics: Learner['statistics'],
  work: () => Result,
): { result: Result; changes: tf.NamedTensorMap } {
  const before = [...statistics].map(([name, variable]) => ({
    ...{ name, variable },
    value: tf.clone(variable),
  }));
  const result = work();
  const changes: tf.NamedTensorMap = {};
  for (const { name, variable, value } of before) {
    changes[name] = tf.sub(variable, value);
    variable.assign(value);
  }
  return { result, changes };
}

function weightedTotal({ objective, state }: Learner, terms: Scalars): tf.Scalar {
  return tf.addN(
    Object.entries(objective.terms).map(([name, { weight, steeredBy }]) =>
      tf.mul<tf.Scalar>(terms[name], steeredBy ? tf.mul(state[steeredBy], weight) : weight),
    ),
  );
}

/** The findings of a batch, or of a part of one. Call it in a tidy. */
export function findingsOf(learner: Learner, inputs: StepInputs): Findings {
  const { model, objective, parameters, statistics } = learner;
  const variables = [...parameters.values()].map(({ variable }) => variable);
  const forward = forwardPass(learner, inputs);
  let terms: Scalars = {};
  const { result, changes } = withholdChanges(statistics, () => {
    countExamples(model, objective, inputs.targets);
    return tf.variableGrads(() => {
      terms = forward();
      // Kept, because variableGrads frees everything but the total.
      for (const term of Object.values(terms)) tf.keep(term);
      return weightedTotal(learner, terms);
    }, variables);
  });
  const findings: Findings = { [LOSS]: result.value, ...changes };
  for (const [name, term] of Object.entries(terms)) findings[termKey(name)] = tf.clone(term);
  tf.dispose(terms);
  // tfjs names gradients after its variables, whose names depend on what was built before.
  for (const [name, { variable }] of parameters) {
    if (result.grads[variable.name]) findings[name] = result.grads[variable.name];
  }
  return findings;
}
