// Programs that our fused kernels take over. They need no vitest, so a GPU host runs them too.
import { jit, useBackend, type Precision } from '@oodseg/backend';
import * as tf from '@tensorflow/tfjs-core';
import { relativeError } from '../gradients.js';
import { CONVOLUTION_CASES } from './convolution-cases.js';
import type { FusedCase } from './fused-case.js';
import { PIXEL_CASES } from './pixel-cases.js';
import { UPDATE_CASES } from './update-cases.js';

export const FUSED_CASES: readonly FusedCase[] = [
  ...CONVOLUTION_CASES,
  ...UPDATE_CASES,
  ...PIXEL_CASES,
];

/** Runs a case on a backend, and leaves that backend active. */
async function runFusedCase(
  { create }: FusedCase,
  backend: string,
  precision: Precision,
): Promise<Float32Array[]> {
  await useBackend(backend);
  const { inputs, run, state = [], dispose } = create();
  const program = jit(run, { precision });
  const outputs = program(...inputs);
  const values = await Promise.all(
    [...outputs, ...state].map((output) => output.data<'float32'>()),
  );
  tf.dispose([inputs, outputs]);
  program.dispose();
  dispose?.();
  return values;
}

/** How far `backend` in bfloat16 is from tfjs's cpu backend, which runs the program as written. */
export async function fusedError(fusedCase: FusedCase, backend: string): Promise<number> {
  const expected = await runFusedCase(fusedCase, 'cpu', 'float32');
  const actual = await runFusedCase(fusedCase, backend, 'bfloat16');
  return Math.max(...expected.map((values, at) => relativeError(actual[at], values)));
}
