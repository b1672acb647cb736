import { InputError } from '@oodseg/core';

/** How instances are found and judged. */
export interface InstanceOptions {
  /**
   * On the outlier score. An instance whose mean score is above it is out of domain, and pixels
   * above it make unknown objects. Without one, neither happens. The paper's strength of 0.6 is
   * a threshold of 0.4 on 1 − strength.
   */
  readonly threshold?: number;
  /** Instances farther away than this many metres are dropped. Default: 100. */
  readonly maxDistance?: number;
  /** The fewest pixels of an unknown object. Default: 50. */
  readonly minArea?: number;
  /** Only this many centres, the strongest, give instances. Default: 200. */
  readonly maxCentres?: number;
  /**
   * As in the paper: no unknown objects are added to those of the instance heads, and the pixels of
   * centres past `maxCentres` join the others. Default: `false`.
   */
  readonly literal?: boolean;
}

/** Refuses options that make no sense. `Infinity` lifts a limit. */
export function checkInstanceOptions(options: InstanceOptions): void {
  const { threshold = 0, maxDistance = 1, minArea = 1, maxCentres = 1 } = options;
  if (!Number.isFinite(threshold)) {
    throw new InputError(`threshold is ${threshold}: give a finite outlier score.`);
  }
  if (!(maxDistance > 0)) {
    throw new InputError(`maxDistance is ${maxDistance}: give a positive number of metres.`);
  }
  for (const [name, count] of Object.entries({ minArea, maxCentres })) {
    if (count >= 1 && Math.floor(count) === count) continue;
    throw new InputError(`${name} is ${count}: give a whole number from 1.`);
  }
}
