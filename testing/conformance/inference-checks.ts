// The part of the conformance suite that needs nothing of Node, so that it also runs in a browser.
import { jit, type Jitted } from '@oodseg/backend';
import type * as tf from '@tensorflow/tfjs-core';
import { DETECTION_CASES } from '../detection-cases.js';
import { scaledError } from '../gradients.js';
import { OP_CASES, runOpCase, type OpCase } from '../op-cases.js';
import { LOSS_CASES } from './loss-cases.js';
import { runPredictionCase } from './prediction-case.js';
import { PRIMITIVE_CASES } from './primitive-cases.js';

export interface Mode {
  /** Off for a backend that only does inference. */
  readonly gradients: boolean;
  /** Through `jit`, or else as an ordinary tfjs program. */
  readonly compiled: boolean;
}

export interface Check {
  readonly name: string;
  readonly needsGradients: boolean;
  /** The largest `scaledError` allowed in float32. */
  readonly tolerance: number;
  run(mode: Mode): Promise<ArrayLike<number>[]>;
}

function checkOf(opCase: OpCase): Check {
  return {
    name: opCase.name,
    needsGradients: false,
    tolerance: 5e-5,
    async run({ gradients, compiled }) {
      let program: Jitted<tf.Tensor[], tf.Tensor[]> | undefined;
      const result = await runOpCase(opCase, {
        gradients,
        compile: (fn) => (compiled ? (program = jit(fn, { precision: 'float32' })) : fn),
      });
      program?.dispose();
      return [result.shape, result.value, ...result.gradients];
    },
  };
}

/** Every primitive, every op and loss of ours, and a model's prediction. */
export const INFERENCE_CHECKS: readonly Check[] = [
  ...[...PRIMITIVE_CASES, ...OP_CASES, ...DETECTION_CASES, ...LOSS_CASES].map(checkOf),
  { name: 'prediction', needsGradients: false, tolerance: 1e-3, run: () => runPredictionCase() },
];

/** The largest `scaledError` between two results of one check. */
export function resultError(actual: ArrayLike<number>[], expected: ArrayLike<number>[]): number {
  return Math.max(...expected.map((values, at) => scaledError(actual[at], values)));
}
