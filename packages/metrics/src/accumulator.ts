import { InputError } from '@oodseg/core';

/**
 * What every metric class has, beside its own `update` for one image and a static `restore` that
 * undoes `serialise`. A metric that is undefined on the data seen is NaN.
 */
export interface Accumulator<Result, State> {
  /** Adds what `other` has seen, and leaves `other` as it was. */
  merge(other: this): this;
  /** The metrics of everything seen so far. More may be added afterwards. */
  compute(): Result;
  /** Plain data that survives both `JSON.stringify` and `postMessage`. */
  serialise(): State;
}

/** Refuses to merge accumulators that were set up differently. */
export function checkMergeable(setting: string, ours: unknown, theirs: unknown): void {
  if (ours !== theirs && JSON.stringify(ours) !== JSON.stringify(theirs)) {
    throw new InputError(
      `Cannot merge metrics that differ in their ${setting}: create both with the same.`,
    );
  }
}
