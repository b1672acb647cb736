import { fromBase64, toBase64 } from './base64.js';
import { Steps } from './steps.js';

/** Serialised `Steps`. The columns are base64. */
export interface StepsState {
  capacity: number;
  tolerance: number;
  totalPositives: number;
  totalNegatives: number;
  keys: string;
  positives: string;
  negatives: string;
  positiveSlack: string;
  negativeSlack: string;
}

/** Plain data for `restoreSteps`. */
export function serialiseSteps(steps: Steps): StepsState {
  const { capacity, tolerance, totalPositives, totalNegatives, length } = steps;
  return {
    capacity,
    tolerance,
    totalPositives,
    totalNegatives,
    keys: toBase64(steps.keys.subarray(0, length)),
    positives: toBase64(steps.positives.subarray(0, length)),
    negatives: toBase64(steps.negatives.subarray(0, length)),
    positiveSlack: toBase64(steps.positiveSlack.subarray(0, length)),
    negativeSlack: toBase64(steps.negativeSlack.subarray(0, length)),
  };
}

/** The steps that `serialiseSteps` was given. */
export function restoreSteps(state: StepsState): Steps {
  const steps = new Steps(state.capacity);
  steps.tolerance = state.tolerance;
  steps.totalPositives = state.totalPositives;
  steps.totalNegatives = state.totalNegatives;
  steps.keys = new Int32Array(fromBase64(state.keys));
  steps.positives = new Float64Array(fromBase64(state.positives));
  steps.negatives = new Float64Array(fromBase64(state.negatives));
  steps.positiveSlack = new Uint32Array(fromBase64(state.positiveSlack));
  steps.negativeSlack = new Uint32Array(fromBase64(state.negativeSlack));
  steps.length = steps.keys.length;
  return steps;
}
