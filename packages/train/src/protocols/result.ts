import type { Interval } from '@oodseg/metrics';

/** A figure over the repeats of a protocol, as fractions from 0 to 1. */
export interface Spread {
  mean: number;
  /** The population standard deviation: it divides by the number of repeats. */
  deviation: number;
  /** One for each repeat. */
  values: number[];
}

/** The result of a protocol, as plain JSON. */
export interface ProtocolResult {
  protocol: string;
  layout: string;
  split: string | null;
  /** How many inlier images were used. */
  images: number;
  /** How many different photos or objects were drawn, over all repeats. */
  outliersUsed: number;
  repeats: number;
  seed: number;
  score: string;
  /** Of outlier pixels, pooled over the images of a repeat. */
  ap: Spread;
  auroc: Spread;
  fpr95: Spread;
  /** The share of outlier pixels, which is the AP of a score that knows nothing. */
  chance: Spread;
  /** 95% bootstrap intervals over the images. Empty with no draws, or a single inlier image. */
  intervals: Partial<Record<'ap' | 'auroc' | 'fpr95', Interval>>;
  /** The most by which the AP of any repeat can differ from its exact value. */
  maxApError: number;
  /** Lines for the user about what was left out or assumed. */
  notes: string[];
}

/** The mean and population deviation of `values`. */
export function spreadOf(values: number[]): Spread {
  const meanOf = (parts: number[]): number => parts.reduce((a, b) => a + b) / parts.length;
  const mean = meanOf(values);
  return { mean, deviation: Math.sqrt(meanOf(values.map((x) => (x - mean) ** 2))), values };
}
