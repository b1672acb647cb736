import { checkWhole, InputError, type Random } from '@oodseg/core';
import { quantile } from './arithmetic.js';

/** Settings of a bootstrap. */
export interface BootstrapOptions {
  random: Random;
  /** How many sets to draw. Default 1000. */
  repeats?: number;
  /** The share of the draws that the interval covers. Default 0.95. */
  level?: number;
}

/** A percentile interval. Both ends are NaN if the figure was undefined in every draw. */
export interface Interval {
  low: number;
  high: number;
}

/**
 * Intervals from drawing as many images as there are, with replacement. `statistic` gets the images
 * of one draw, usually an accumulator for each, and returns named figures. A draw in which a figure
 * is NaN is left out of that figure's interval.
 */
export function bootstrap<Image, Name extends string>(
  images: readonly Image[],
  statistic: (drawn: Image[]) => Record<Name, number>,
  { random, repeats = 1000, level = 0.95 }: BootstrapOptions,
): Record<Name, Interval> {
  checkWhole('repeats', repeats, 1);
  if (!(level > 0 && level < 1)) {
    throw new InputError(`level is ${level}: give a fraction between 0 and 1, such as 0.95.`);
  }
  const draws = Array.from({ length: repeats }, () =>
    statistic(images.map(() => random.pick(images))),
  );
  const intervals = (Object.keys(draws[0]) as Name[]).map((name) => {
    const values = Float64Array.from(draws, (draw) => draw[name])
      .filter((value) => !Number.isNaN(value))
      .sort();
    return [
      name,
      { low: quantile(values, (1 - level) / 2), high: quantile(values, (1 + level) / 2) },
    ];
  });
  return Object.fromEntries(intervals) as Record<Name, Interval>;
}
