// The second half of a step: the one place where variables change.
import * as tf from '@tensorflow/tfjs-core';
import type { Adam } from './adam.js';
import { LOSS, termKey, type Findings, type Learner } from './findings.js';
import { zeroUnlessFinite } from './finite-gate.js';

/**
 * Moves the weights, the optimiser, the statistics and the objective's state by `findings`, or none
 * of them if any finding is not finite. Gives 1 or 0 for whether it did, the total, and each term.
 * Call it in a tidy.
 */
export function applyFindings(
  { objective, statistics, state }: Learner,
  optimizer: Adam,
  findings: Findings,
  coefficients: tf.Tensor1D,
): tf.Tensor {
  const { isFinite, tensors } = zeroUnlessFinite(findings);
  optimizer.update(tensors, coefficients, isFinite);
  for (const [name, variable] of statistics) variable.assign(tf.add(variable, tensors[name]));
  const terms = Object.fromEntries(
    Object.keys(objective.terms).map((name) => [name, findings[termKey(name)] as tf.Scalar]),
  );
  for (const [name, next] of Object.entries(objective.state?.next(state, terms) ?? {})) {
    state[name].assign(tf.where(isFinite, next, state[name]));
  }
  return tf.stack([tf.cast(isFinite, 'float32'), findings[LOSS], ...Object.values(terms)]);
}
