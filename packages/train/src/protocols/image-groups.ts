import { Random } from '@oodseg/core';
import type { PixelRanking } from '@oodseg/metrics';
import { coarseRanking, MOST_GROUPS } from '../evaluation/intervals.js';
import type { ScoredPixels } from '../evaluation/spool.js';

/** Of an inlier image. An object that covers 1% of it keeps some hundreds. */
const SAMPLED_PIXELS = 2 ** 15;

/** The units that a protocol's bootstrap draws: a sample of the pixels of each, as a small ranking. */
export class ImageGroups {
  readonly rankings: PixelRanking[] = [];
  private readonly count: number;
  private readonly random = new Random('image groups');
  private stride?: number;

  /** There is a group for each of the inlier `images`, up to a limit. */
  constructor(images: number) {
    this.count = Math.min(images, MOST_GROUPS);
  }

  /** Adds an image to the group at `place`. With a `weight` under 1, fewer of its pixels count. */
  add(place: number, pixels: ScoredPixels, weight = 1): void {
    this.stride ??= Math.max(pixels.labels.data.length / SAMPLED_PIXELS, 1);
    const ranking = coarseRanking(pixels, this.stride / weight, this.random);
    const group = place % this.count;
    this.rankings[group] = this.rankings[group]?.merge(ranking) ?? ranking;
  }
}
