// The conformance suite. It needs neither Node nor vitest, so it also runs in a browser and on a GPU host.
import { jit, useBackend, type Jitted } from '@oodseg/backend';
import type * as tf from '@tensorflow/tfjs-core';
import { scaledError } from '../gradients.js';
import { OP_CASES, runOpCase, type OpCase } from '../op-cases.js';
import { runOrdinaryProgram } from './ordinary-program.js';
import { PRIMITIVE_CASES } from './primitive-cases.js';
import { runTrainingCase } from './training-case.js';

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

/** Every primitive, every op of ours, a whole training step, and a program of stock tfjs. */
export const CHECKS: readonly Check[] = [
  ...PRIMITIVE_CASES.map(checkOf),
  ...OP_CASES.map(checkOf),
  { name: 'training step', needsGradients: true, tolerance: 2e-4, run: () => runTrainingCase() },
  {
    name: 'ordinary tfjs program',
    needsGradients: true,
    tolerance: 2e-4,
    run: () => runOrdinaryProgram(),
  },
];

const references = new Map<string, ArrayLike<number>[]>();

/** How far `backend` is from tfjs's own cpu backend on one check. It leaves `backend` active. */
export async function conformanceError(check: Check, backend: string, mode: Mode): Promise<number> {
  const key = `${CHECKS.indexOf(check)} ${mode.gradients}`;
  if (!references.has(key)) {
    await useBackend('cpu');
    references.set(key, await check.run(mode));
  }
  await useBackend(backend);
  const actual = await check.run(mode);
  const errors = references.get(key)!.map((expected, at) => scaledError(actual[at], expected));
  return Math.max(...errors);
}
