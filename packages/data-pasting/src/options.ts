import { InputError } from '@oodseg/core';

/** The lowest and the highest value of a random draw. */
export type Range = readonly [low: number, high: number];

/** How an image varies on its way into a crop. */
export interface AugmentOptions {
  /** The factor that every inlier image is resized by. At 1, images keep their own scale. */
  readonly scale: number;
  /** The range of a further random factor, uniform in its logarithm. */
  readonly scaleJitter: Range;
  /** The chance of mirroring left to right. */
  readonly flipProbability: number;
  /** Brightness and contrast change by up to this fraction, each colour by up to a third of it. */
  readonly colorJitter: number;
}

/** How a negative is pasted into an image. */
export interface PasteOptions {
  /** The range, drawn uniformly, of the share of the image that the pasted object's box takes. */
  readonly pasteArea: Range;
  /** The chance that a negative with no mask is cut along a random outline, not as a rectangle. */
  readonly outlineProbability: number;
}

/** Everything about a mixed batch that has a default. */
export interface BatchOptions extends AugmentOptions, PasteOptions {
  /** The share of samples that are whole negatives. */
  readonly negativeShare: number;
  /** The chance that an inlier image gets a negative pasted into it. */
  readonly pasteProbability: number;
}

/** Mixing and pasted areas follow Bevandić et al. (2019). The jitters and outlines are additions. */
export const DEFAULT_BATCH_OPTIONS: BatchOptions = {
  scale: 1,
  scaleJitter: [0.75, 1.5],
  flipProbability: 0.5,
  colorJitter: 0.2,
  pasteArea: [0.001, 0.1],
  outlineProbability: 0.5,
  negativeShare: 0.5,
  pasteProbability: 1,
};

interface Rule {
  readonly wanted: string;
  accepts(value: unknown): boolean;
}

const FRACTION: Rule = {
  wanted: 'a number from 0 to 1',
  accepts: (value) => typeof value === 'number' && value >= 0 && value <= 1,
};

const FACTOR: Rule = {
  wanted: 'a number above 0',
  accepts: (value) => typeof value === 'number' && value > 0 && value < Infinity,
};

function rangeOf({ wanted, accepts }: Rule): Rule {
  return {
    wanted: `[low, high] in that order, each ${wanted}`,
    accepts: (value) =>
      Array.isArray(value) && value.length === 2 && value.every(accepts) && value[0] <= value[1],
  };
}

const RULES: Record<keyof BatchOptions, Rule> = {
  scale: FACTOR,
  scaleJitter: rangeOf(FACTOR),
  flipProbability: FRACTION,
  colorJitter: FRACTION,
  pasteArea: rangeOf(FRACTION),
  outlineProbability: FRACTION,
  negativeShare: FRACTION,
  pasteProbability: FRACTION,
};

/** Fills in the defaults, and throws an `InputError` for a value out of range. */
export function resolveBatchOptions(given: Partial<BatchOptions> = {}): BatchOptions {
  const entries = (Object.keys(RULES) as (keyof BatchOptions)[]).map((name) => {
    const value = given[name] ?? DEFAULT_BATCH_OPTIONS[name];
    if (!RULES[name].accepts(value)) {
      const shown = Array.isArray(value) ? `[${value.join(', ')}]` : value;
      throw new InputError(`${name} is ${shown}: use ${RULES[name].wanted}.`);
    }
    return [name, value];
  });
  return Object.fromEntries(entries) as BatchOptions;
}

/** Throws an `InputError` unless `value` is a whole number from `least` up. */
export function checkWhole(name: string, value: number, least: number): void {
  if (!Number.isSafeInteger(value) || value < least) {
    throw new InputError(`${name} is ${value}: use a whole number from ${least} up.`);
  }
}
