// The conformance suite. It does not need vitest, so it also runs on a GPU host.
import { useBackend } from '@oodseg/backend';
import { runDetectorCase } from './detector-case.js';
import { INFERENCE_CHECKS, resultError, type Check, type Mode } from './inference-checks.js';
import { runOrdinaryProgram } from './ordinary-program.js';
import { runTrainingCase } from './training-case.js';

export type { Check, Mode };

/** The inference checks, a whole training step, a detector's step and prediction, and a program of stock tfjs. */
export const CHECKS: readonly Check[] = [
  ...INFERENCE_CHECKS,
  { name: 'training step', needsGradients: true, tolerance: 2e-4, run: () => runTrainingCase() },
  { name: 'detector', needsGradients: true, tolerance: 1e-3, run: () => runDetectorCase() },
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
  return resultError(await check.run(mode), references.get(key)!);
}
