// The findings of a batch that is split into parts, here or on other ranks.
import * as tf from '@tensorflow/tfjs-core';
import { jit, type JitOptions } from '@oodseg/backend';
import { withMeanCounts } from '@oodseg/losses';
import type { Ranks } from '../ranks/index.js';
import { findingsOf, forwardPass, withholdChanges } from './findings.js';
import type { Findings, Learner } from './findings.js';
import { flatten, layoutOf, unflatten, type Layout } from './flat.js';
import type { StepInputs } from './step-inputs.js';

/** Adds up the findings of a batch's parts. */
export interface PartSummer {
  /** Their sum over `parts` and those of the other ranks, as one vector that the caller owns. */
  sum(parts: readonly StepInputs[]): Promise<tf.Tensor1D>;
  /** The findings in such a vector. */
  unpack(flat: tf.Tensor1D): Findings;
  dispose(): void;
}

/**
 * What each mean of the loss divides by, in the order of their computation, and then a 0 for a loss
 * that has none. Compiled, it runs only as much of the model as the counts depend on: for most, none.
 */
function meanCounts(learner: Learner, inputs: StepInputs): tf.Tensor1D {
  const counts: tf.Scalar[] = [];
  const noted = (count: tf.Scalar): tf.Scalar => {
    counts.push(tf.keep(tf.clone(count)));
    return count;
  };
  withholdChanges(learner.statistics, () => withMeanCounts(noted, forwardPass(learner, inputs)));
  const stacked = tf.stack([...counts, tf.scalar(0)]) as tf.Tensor1D;
  tf.dispose(counts);
  return stacked;
}

/**
 * A loss is a sum over pixels divided by their count, so the mean of the parts' losses is not the
 * batch's. The counts of the whole batch are therefore taken first, and every part divides by those.
 */
export function createPartSummer(learner: Learner, ranks: Ranks, options: JitOptions): PartSummer {
  let layout: Layout = [];
  // A program that assigns no variable would be compiled for inference, with its weights fixed.
  const passes = tf.tidy(() => tf.variable(tf.scalar(0), false));
  const count = jit(
    (inputs: StepInputs) => {
      passes.assign(tf.add(passes, 1));
      return meanCounts(learner, inputs);
      // Without gradients to show that it trains, it would default to another precision than `find`.
    },
    { precision: options.precision ?? 'bfloat16' },
  );
  const find = jit((inputs: StepInputs, batchCounts: tf.Tensor1D) => {
    passes.assign(tf.add(passes, 1));
    // `findingsOf` scales every term by the part's share, which this undoes for the counted ones.
    const counts = tf.unstack(tf.mul(batchCounts, inputs.share)) as tf.Scalar[];
    let next = 0;
    const findings = withMeanCounts(
      () => counts[next++],
      () => findingsOf(learner, inputs),
    );
    layout = layoutOf(findings);
    return flatten(findings);
  }, options);
  const add = jit((a: tf.Tensor1D, b: tf.Tensor1D) => tf.add<tf.Tensor1D>(a, b));

  async function sumOver(
    parts: readonly StepInputs[],
    vectorOf: (part: StepInputs) => tf.Tensor1D,
  ): Promise<tf.Tensor1D> {
    let total = vectorOf(parts[0]);
    for (const part of parts.slice(1)) {
      const earlier = total;
      total = tf.tidy(() => add(earlier, vectorOf(part)));
      earlier.dispose();
    }
    if (ranks.size === 1) return total;
    const values = await total.data<'float32'>().finally(() => total.dispose());
    await ranks.sum(values);
    return tf.tensor1d(values);
  }

  return {
    async sum(parts) {
      const counts = await sumOver(parts, count);
      return sumOver(parts, (part) => find(part, counts)).finally(() => counts.dispose());
    },
    unpack: (flat) => unflatten(flat, layout),
    dispose() {
      for (const owned of [count, find, add, passes]) owned.dispose();
    },
  };
}
