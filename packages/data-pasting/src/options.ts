import { InputError, MAX_CLASSES, type Random } from '@oodseg/core';

/** The lowest and the highest value of a random draw. */
export type Range = readonly [low: number, high: number];

/** A draw from `range` that is uniform in its logarithm. */
export function logUniform(random: Random, [low, high]: Range): number {
  return low * (high / low) ** random.uniform();
}

/** How an image varies on its way into a crop. */
export interface AugmentOptions {
  /** Unless 0, each inlier image is first brought to this shorter side, in pixels. */
  readonly shorterSide: number;
  /** The factor that every inlier image is resized by. At 1, images keep their own scale. */
  readonly scale: number;
  /** The range of a further random factor, uniform in its logarithm. */
  readonly scaleJitter: Range;
  /** The chance of mirroring left to right. */
  readonly flipProbability: number;
  /** Brightness and contrast change by up to this fraction, each colour by up to a third of it. */
  readonly colorJitter: number;
}

/** The families of random outlines. */
export const OUTLINE_SHAPES = ['blob', 'polygon', 'limbed'] as const;
/** A smooth closed curve, a few straight edges, or a body with limbs. */
export type OutlineShape = (typeof OUTLINE_SHAPES)[number];

/** What may mark the outlier in a negative, from the finest to the coarsest. */
export const NEGATIVE_REGIONS = ['mask', 'box', 'image'] as const;
/** The finest marking of a negative that is heeded. */
export type NegativeRegion = (typeof NEGATIVE_REGIONS)[number];

/** How a negative or a decoy is pasted into an image. */
export interface PasteOptions {
  /** `box` turns masks into rectangles, and `image` makes all of every negative an outlier. */
  readonly negativeRegion: NegativeRegion;
  /** The range, drawn uniformly, of the share of the image that the pasted object's box takes. */
  readonly pasteArea: Range;
  /** The chance that a patch with no mask is cut along a random outline, not as a rectangle. */
  readonly outlineProbability: number;
  /** The families that an outline is drawn from. */
  readonly outlineShapes: readonly OutlineShape[];
  /** The range of the width, in pixels of the crop, over which a patch's edge fades in. */
  readonly edgeBlend: Range;
  /** The range of how far a patch's mean colour moves to that of what it covers; 1 is all the way. */
  readonly colorMatch: Range;
  /** The chance that a patch stands on the ground, sized by its row and not by `pasteArea`. */
  readonly groundProbability: number;
  /** The labels that are ground. If empty, everything below the horizon is. */
  readonly groundLabels: readonly number[];
  /** The row of the horizon, as a share of the image's height from the top. */
  readonly horizon: number;
  /** The range, uniform in its logarithm, of a standing object's √(width · height) in camera heights. */
  readonly groundSize: Range;
}

/** Everything about a mixed batch that has a default. */
export interface BatchOptions extends AugmentOptions, PasteOptions {
  /** The share of samples that are whole negatives. */
  readonly negativeShare: number;
  /** The chance that an inlier image gets negatives pasted into it. */
  readonly pasteProbability: number;
  /** The range of how many it then gets. */
  readonly pasteCount: Range;
  /** The range of how many patches of other inlier images it gets, which keep their own labels. */
  readonly decoyCount: Range;
}

/** Mixing and pasted areas follow Bevandić et al. (2019). The jitters and outlines are additions. */
export const DEFAULT_BATCH_OPTIONS: BatchOptions = {
  shorterSide: 0,
  scale: 1,
  scaleJitter: [0.75, 1.5],
  flipProbability: 0.5,
  colorJitter: 0.2,
  negativeShare: 0.5,
  negativeRegion: 'mask',
  pasteProbability: 1,
  pasteCount: [1, 3],
  pasteArea: [0.001, 0.1],
  outlineProbability: 0.9,
  outlineShapes: OUTLINE_SHAPES,
  edgeBlend: [0, 3],
  colorMatch: [0, 0.7],
  groundProbability: 0.6,
  groundLabels: [],
  horizon: 0.42,
  groundSize: [0.15, 1.2],
  decoyCount: [0, 0],
};

const MOST_PATCHES = 64;
const LONGEST_SHORTER_SIDE = 4096;
const WIDEST_BLEND = 64;

interface Rule {
  readonly wanted: string;
  accepts(value: unknown): boolean;
}

function upTo(most: number): Rule {
  return {
    wanted: `a number from 0 to ${most}`,
    accepts: (value) => typeof value === 'number' && value >= 0 && value <= most,
  };
}

function wholeUpTo(most: number): Rule {
  return {
    wanted: `a whole number from 0 to ${most}`,
    accepts: (value) => Number.isInteger(value) && upTo(most).accepts(value),
  };
}

function oneOf(names: readonly unknown[]): Rule {
  return { wanted: `one of ${names.join(', ')}`, accepts: (value) => names.includes(value) };
}

function listOf({ wanted, accepts }: Rule, mayBeEmpty: boolean): Rule {
  return {
    wanted: `a list${mayBeEmpty ? '' : ' that is not empty'}, each item ${wanted}`,
    accepts: (value) =>
      Array.isArray(value) && (mayBeEmpty || value.length > 0) && value.every(accepts),
  };
}

const FRACTION = upTo(1);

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
  shorterSide: wholeUpTo(LONGEST_SHORTER_SIDE),
  scale: FACTOR,
  scaleJitter: rangeOf(FACTOR),
  flipProbability: FRACTION,
  colorJitter: FRACTION,
  pasteArea: rangeOf(FRACTION),
  outlineProbability: FRACTION,
  negativeShare: FRACTION,
  pasteProbability: FRACTION,
  negativeRegion: oneOf(NEGATIVE_REGIONS),
  pasteCount: rangeOf(wholeUpTo(MOST_PATCHES)),
  outlineShapes: listOf(oneOf(OUTLINE_SHAPES), false),
  edgeBlend: rangeOf(upTo(WIDEST_BLEND)),
  colorMatch: rangeOf(FRACTION),
  groundProbability: FRACTION,
  groundLabels: listOf(wholeUpTo(MAX_CLASSES - 1), true),
  horizon: FRACTION,
  groundSize: rangeOf(FACTOR),
  decoyCount: rangeOf(wholeUpTo(MOST_PATCHES)),
};

function check(name: string, value: unknown, { accepts, wanted }: Rule): void {
  if (accepts(value)) return;
  const shown = Array.isArray(value) ? `[${value.join(', ')}]` : value;
  throw new InputError(`${name} is ${shown}: use ${wanted}.`);
}

/** Throws an `InputError` unless `value` is from 0 to 1. */
export function checkFraction(name: string, value: number): void {
  check(name, value, FRACTION);
}

/** Fills in the defaults, and throws an `InputError` for a value out of range. */
export function resolveBatchOptions(given: Partial<BatchOptions> = {}): BatchOptions {
  const entries = (Object.keys(RULES) as (keyof BatchOptions)[]).map((name) => {
    const value = given[name] ?? DEFAULT_BATCH_OPTIONS[name];
    check(name, value, RULES[name]);
    return [name, value];
  });
  return Object.fromEntries(entries) as BatchOptions;
}
