import { fromBase64 } from './base64.js';
import { Steps } from './steps.js';

/** Base64, or a buffer that starts with the values. */
type Column = string | ArrayBuffer;

/** Serialised `Steps`. */
export interface StepsState {
  capacity: number;
  length: number;
  tolerance: number;
  totalPositives: number;
  totalNegatives: number;
  keys: Column;
  positives: Column;
  negatives: Column;
  positiveSlack: Column;
  negativeSlack: Column;
}

/** Plain data for `restoreSteps`. */
export function serialiseSteps(
  steps: Steps,
  pack: (column: Int32Array | Uint32Array | Float64Array) => Column,
): StepsState {
  const { capacity, tolerance, totalPositives, totalNegatives, length } = steps;
  return {
    capacity,
    length,
    tolerance,
    totalPositives,
    totalNegatives,
    keys: pack(steps.keys.subarray(0, length)),
    positives: pack(steps.positives.subarray(0, length)),
    negatives: pack(steps.negatives.subarray(0, length)),
    positiveSlack: pack(steps.positiveSlack.subarray(0, length)),
    negativeSlack: pack(steps.negativeSlack.subarray(0, length)),
  };
}

function unpack(column: Column): ArrayBuffer {
  return typeof column === 'string' ? fromBase64(column) : column;
}

/** The steps that `serialiseSteps` was given. */
export function restoreSteps(state: StepsState): Steps {
  const steps = new Steps(state.capacity);
  steps.tolerance = state.tolerance;
  steps.totalPositives = state.totalPositives;
  steps.totalNegatives = state.totalNegatives;
  steps.keys = new Int32Array(unpack(state.keys));
  steps.positives = new Float64Array(unpack(state.positives));
  steps.negatives = new Float64Array(unpack(state.negatives));
  steps.positiveSlack = new Uint32Array(unpack(state.positiveSlack));
  steps.negativeSlack = new Uint32Array(unpack(state.negativeSlack));
  steps.length = state.length;
  return steps;
}
